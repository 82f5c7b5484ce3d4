import { describe, expect, test } from 'vitest';
import { NO_MODERATOR } from './people.ts';
import { party } from './testing/party.ts';

const from = (device, address) => ({ identity: { device, address } });

/** Ann hosts from her own address. The moderator's calls are collected. */
function lobby(moderator = {}, { environment = {}, ...settings } = {}) {
  const [reports, kicks] = [[], []];
  const report = (each) => reports.push(each) > 0;
  const kicked = (_code, host, subject) => kicks.push([host.name, subject.name]);
  const passKick = (_code, order) => game.rematches[0].receiveKick(order);
  const game = party([], {
    ...settings,
    environment: {
      ...environment,
      passKick,
      moderator: { ...NO_MODERATOR, report, extendReport: report, kicked, ...moderator },
    },
  });
  const join = (id, more = {}) => game.match.join(id, { name: id, invite: settings.invite, ...more });
  join('ann', from('a', 'home'));
  return { ...game, join, reports, kicks };
}

describe('a kick', () => {
  function kickedTroll() {
    const game = lobby();
    game.join('troll', from('t', 'cave'));
    const { token } = game.ask('troll', 'seat');
    game.ask('ann', 'kick', { seat: 1 });
    game.ask('ann', 'configure', { seatsOpen: true });
    return { ...game, token };
  }

  test.each(['player', 'spectator'])('keeps out their token, their browser and their address, as a %s', (role) => {
    const { join, token, kicks, dismissed } = kickedTroll();
    const tries = [{ token }, from('t', 'cafe'), from('new', 'cave'), from('new', 'cafe')];
    const refusals = tries.map((each) => join('Admin', { role, ...each }));
    expect(refusals).toEqual(['kicked', 'kicked', 'kicked', null]);
    expect([kicks, dismissed]).toEqual([[['ann', 'troll']], [['troll', 'kicked']]]);
  });

  test('holds after a restart and in a rematch, until the host lifts it', async () => {
    const game = kickedTroll();
    const again = { role: 'spectator', ...from('t', '') };
    expect(game.restored().join('x', again)).toBe('kicked');
    game.ask('ann', 'start');
    game.match.world.data.outcome = 'lost';
    await game.ask('ann', 'rematch');
    expect([game.rematches[0].join('x', again), game.state().kicked]).toEqual(['kicked', 1]);
    game.ask('ann', 'liftKicks');
    expect([game.join('x', again), game.state().kicked]).toEqual([null, 0]);
  });

  async function withRematchOpen() {
    const game = lobby();
    game.join('troll', from('t', 'cave'));
    const [ann, troll] = ['ann', 'troll'].map((name) => game.ask(name, 'seat').token);
    game.ask('ann', 'start');
    game.match.world.data.outcome = 'lost';
    await game.ask('ann', 'rematch');
    return { ...game, ann, troll, next: game.rematches[0] };
  }

  test('reaches a rematch that is open already', async () => {
    const { ask, next, troll } = await withRematchOpen();
    await ask('ann', 'kick', { seat: 1 });
    expect([next.join('x', { token: troll }), next.join('y', from('t', '')), next.people.length]).toEqual([
      'kicked',
      'kicked',
      1,
    ]);
  });

  test("by the old match's host doesn't, unless they are the rematch's too", async () => {
    const { match, ask, next, ann } = await withRematchOpen();
    match.disconnect('ann', true);
    expect(await ask('troll', 'kick', { seat: 0 })).toEqual({ ok: true });
    expect(next.join('ann', { token: ann })).toBeNull();
  });

  test('in a rematch knows the browser of somebody who has not come yet', async () => {
    const { next, ann } = await withRematchOpen();
    next.join('ann', { token: ann });
    next.request('ann', 'kick', { seat: 1 });
    expect(next.join('x', { role: 'spectator', ...from('t', '') })).toBe('kicked');
  });

  test('holds against the old token of a lapsed member who was watching', () => {
    const game = lobby();
    game.join('troll', from('t', 'cave'));
    const { token } = game.ask('troll', 'seat');
    game.match.disconnect('troll');
    game.wait(121);
    game.join('watching', { role: 'spectator', ...from('t', 'cave') });
    game.ask('ann', 'kick', { spectator: 'watching' });
    expect(game.join('back', { token, ...from('t', 'cave') })).toBe('kicked');
  });

  test("doesn't keep out an address that a teammate has, or any member's token", () => {
    const game = lobby();
    game.join('brother', from('b', 'home'));
    game.join('cy', from('c', 'school'));
    game.join('troll', { role: 'spectator', ...from('t', 'cave') });
    const { token } = game.ask('cy', 'seat');
    game.ask('ann', 'kick', { seat: 1 });
    game.ask('ann', 'kick', { spectator: 'troll' });
    const watching = (device, address) => game.join('x', { role: 'spectator', ...from(device, address) });
    expect([watching('sister', 'home'), watching('b', 'home')]).toEqual([null, 'kicked']);
    expect(game.join('cy again', { token, ...from('c', 'cave') })).toBeNull();
  });

  test('of a spectator also closes their other tab, and leaves the seats open', () => {
    const game = lobby();
    game.join('bo', from('b', 'away'));
    for (const tab of ['one', 'two']) game.join(tab, { role: 'spectator', ...from('t', 'cave') });
    game.join('neighbour', { role: 'spectator', ...from('n', 'cave') });
    expect(game.outcome('bo', 'kick', { spectator: 'one' })).toBe('not_host');
    expect([{}, { spectator: 'bo' }].map((payload) => game.outcome('ann', 'kick', payload))).toEqual([
      'invalid',
      'invalid',
    ]);
    game.ask('ann', 'kick', { spectator: 'one' });
    expect(game.ask('ann', 'spectators').spectators).toEqual([{ id: 'neighbour', name: 'neighbour' }]);
    expect(game.outcome('neighbour', 'takeSeat')).toBe('seats_closed');
    expect([game.state().seatsOpen, game.join('three', from('t', 'cafe'))]).toEqual([true, 'kicked']);
  });

  test("by the operator holds too, where a ban only removes, since it ends by the server's clock", () => {
    const game = lobby();
    game.join('bo', from('b', 'away'));
    game.join('troll', from('t', 'cave'));
    expect([game.match.expel(game.match.people[1].id), game.match.expel('nobody')]).toEqual([true, false]);
    expect(game.match.expelBanned({ device: '', address: 'cave' })).toBe(true);
    expect(game.match.expelBanned({ device: '', address: '' })).toBe(false);
    expect(game.dismissed).toEqual([
      ['bo', 'kicked_by_admin'],
      ['troll', 'banned'],
    ]);
    expect([game.join('bo', from('b', '')), game.join('troll', from('t', 'cave'))]).toEqual(['kicked', null]);
  });
});

describe('a report', () => {
  const say = (game, who, text) => (game.wait(1), game.ask(who, 'chat', { text }));

  test("has the subject's last lines, the last 20 of the chat, and the next 10", () => {
    const game = lobby();
    game.join('troll', from('t', 'cave'));
    say(game, 'troll', 'rude');
    const numbers = (first, count) => Array.from({ length: count }, (_, index) => String(first + index));
    for (const text of numbers(0, 25)) say(game, 'ann', text);
    game.ask('ann', 'report', { seat: 1, text: ' insults\n' });
    for (const text of numbers(25, 15)) say(game, 'ann', text);

    const last = game.reports.at(-1);
    expect(last).toMatchObject({
      code: 'CODE0',
      text: 'insults',
      reporter: { name: 'ann' },
      subject: from('t', 'cave'),
    });
    const texts = (isLater) => last.chat.filter((line) => line.isLater === isLater).map(({ text }) => text);
    expect([texts(false), texts(true)]).toEqual([['rude', ...numbers(5, 20)], numbers(25, 10)]);
    expect(new Set(game.reports.map(({ id }) => id)).size).toBe(1);
  });

  test('finds somebody who has left by their line, and takes no chat from two minutes later', () => {
    const game = lobby();
    game.join('troll', from('t', 'cave'));
    say(game, 'troll', 'rude');
    game.ask('troll', 'leaveSeat');
    game.match.disconnect('troll');
    game.ask('ann', 'report', { sender: game.heard('ann', 'chat')[0].sender });
    game.wait(120);
    say(game, 'ann', 'peace');
    expect(game.reports).toMatchObject([{ subject: { name: 'troll', connected: false, ...from('t', 'cave') } }]);
  });

  test('by a delayed spectator names whoever had the seat then, and says nothing of who has it now', () => {
    const then = { id: 'gone', name: 'troll', seat: 2, ...from('t', 'cave') };
    const delayedView = () => ({ names: ['troll'], players: [then] });
    const game = lobby({}, { delay: 60, invite: 'x', environment: { delayedView } });
    game.join('bo');
    game.join('fan', { role: 'spectator' });
    expect([1, 2].map((seat) => game.outcome('fan', 'report', { seat }))).toEqual(['invalid', 'ok']);
    expect(game.reports).toMatchObject([{ subject: then }]);

    const watching = (who) => game.ask(who, 'spectators').spectators.map(({ name }) => name);
    game.ask('bo', 'leaveSeat');
    expect([watching('fan'), watching('ann')]).toEqual([['fan'], ['bo', 'fan']]);
    game.wait(60);
    expect(watching('fan')).toEqual(['bo', 'fan']);
  });

  test('that is not kept collects no chat', () => {
    const game = lobby({ report: () => false });
    game.join('bo');
    game.ask('ann', 'report', { seat: 1 });
    say(game, 'ann', 'hello');
    expect(game.reports).toEqual([]);
  });

  test('needs somebody else, and is limited to three at once', () => {
    const game = lobby();
    game.join('bo');
    const wrong = [{}, { seat: 0 }, { seat: 3 }, { sender: 'x' }, { seat: 1, text: 'x'.repeat(281) }];
    expect(wrong.map((payload) => game.outcome('ann', 'report', payload))).toEqual([
      ...Array(4).fill('invalid'),
      'too_long',
    ]);
    expect([1, 2, 3, 4].map(() => game.outcome('ann', 'report', { seat: 1 }))).toEqual([
      'ok',
      'ok',
      'ok',
      'rate_limited',
    ]);
  });
});

test('somebody who is muted can play, but neither chat nor rename', () => {
  const game = lobby({ isMuted: ({ device }) => device === 't' });
  game.join('troll', from('t', ''));
  const tries = [['chat', { text: 'hi' }], ['rename', { name: 'hi' }], ['ready']];
  expect(tries.map(([type, payload]) => game.outcome('troll', type, payload))).toEqual(['muted', 'muted', 'ok']);
  expect([game.heard('ann', 'chat'), game.outcome('ann', 'chat', { text: 'hi' })]).toEqual([[], 'ok']);
});

test('the word list covers joining, renaming and chat', () => {
  const game = lobby({ filter: (text) => text.replaceAll('bad', '***') });
  game.join('bad one');
  game.ask('ann', 'rename', { name: 'bad two' });
  game.ask('ann', 'chat', { text: 'too bad' });
  expect([game.player(1).name, game.heard('ann', 'chat')[0]]).toMatchObject([
    '*** one',
    { name: '*** two', text: 'too ***' },
  ]);
});
