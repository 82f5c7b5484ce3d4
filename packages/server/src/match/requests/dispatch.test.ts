import { REQUESTS } from '@holdline/shared/protocol/requests';
import { describe, expect, test } from 'vitest';
import { calmArena, order, party, place } from '../testing/party.ts';

// The expected answers are the released protocol's, so they are written out and not read from the table of requests.

const rich = calmArena({ rules: { starting_credits: 1000 } });
const short = calmArena({ level: { prep_time: 0 } });

/** Ann is the host, Bo is another player, and Eve is a spectator. */
function matchIn(situation, more = {}) {
  const game = party(['ann', 'bo'], { pack: situation === 'ended' ? short : rich, ...more });
  game.watch('eve');
  if (situation !== 'lobby') game.start();
  if (situation === 'paused') game.ask('bo', 'pause');
  if (situation === 'ended') game.wait(60);
  return game;
}

const SITUATIONS = ['lobby', 'running', 'paused', 'ended'];
const always = (outcome) => Array(4).fill(outcome).join(' ');
const onlyRunning = (outcome) => `not_running ${outcome} not_running not_running`;

/** The request; who may send it; and what the host gets in the lobby, running, paused and after the end. */
const CASES = [
  ['seat', {}, 'anyone', always('ok')],
  ['clock', { ping: 20 }, 'anyone', always('ok')],
  ['drawn', {}, 'anyone', always('ok')],
  ['active', {}, 'anyone', always('ok')],
  ['ready', {}, 'player', always('ok')],
  ['ready', { ready: false }, 'player', 'ok not_in_lobby not_in_lobby not_in_lobby'],
  ['startAction', place('guard', 11), 'player', onlyRunning('ok')],
  ['startAction', place('guard', 11, { health: 0.5 }), 'player', always('not_practice')],
  ['stopAction', order('Barrage'), 'player', onlyRunning('not_started')],
  [
    'stopAction',
    { action: 'Action.Barrage', cancel: true },
    'player',
    'not_running not_started not_started not_running',
  ],
  ['rename', { name: 'x' }, 'anyone', always('ok')],
  ['rename', { name: 'x'.repeat(25) }, 'anyone', always('too_long')],
  ['takeSeat', {}, 'anyone', always('ok')],
  ['leaveSeat', {}, 'player', always('ok')],
  ['configure', { public: true }, 'host', always('ok')],
  ['configure', { level: 2 }, 'host', 'ok not_in_lobby not_in_lobby not_in_lobby'],
  ['start', {}, 'host', 'ok not_in_lobby not_in_lobby not_in_lobby'],
  ['addBot', {}, 'host', 'ok ok ok not_running'],
  ['kick', { seat: 1 }, 'host', always('ok')],
  ['kick', { seat: 3 }, 'host', always('invalid')],
  ['rematch', {}, 'player', 'not_ended not_ended not_ended ok'],
  ['chat', { text: 'x' }, 'anyone', always('ok')],
  ['chat', { text: 'x'.repeat(281) }, 'anyone', always('too_long')],
  ['chatLog', {}, 'anyone', always('ok')],
  ['ping', { x: 1, y: 1 }, 'player', always('ok')],
  ['preview', {}, 'player', always('ok')],
  ['giveCredits', { to: 1, credits: 1 }, 'player', onlyRunning('ok')],
  ['giveCredits', { to: 3, credits: 1 }, 'player', onlyRunning('invalid')],
  ['giveUnit', { to: 1, unit: 99 }, 'player', onlyRunning('not_owner')],
  ['pause', {}, 'player', onlyRunning('ok')],
  ['vote', { topic: 'speed' }, 'player', onlyRunning('ok')],
  ['vote', { topic: 'resume' }, 'player', 'not_running invalid ok not_running'],
  ['vote', { topic: 'wave', wave: 0 }, 'player', onlyRunning('already_running')],
  ['spawnEnemy', { class: 'blob' }, 'player', always('not_practice')],
  ['clearField', {}, 'player', always('not_practice')],
];

const outcomeOf = async (game, ...request) => (await game.ask(...request)).reason ?? 'ok';
const inEachSituation = async (...request) =>
  (await Promise.all(SITUATIONS.map((situation) => outcomeOf(matchIn(situation), ...request)))).join(' ');

test.each(CASES)('%s %j is for %s, and the host gets: %s', async (type, payload, from, expected) => {
  expect(await inEachSituation('ann', type, payload)).toBe(expected);
  const [guest, spectator] = [await inEachSituation('bo', type, payload), await inEachSituation('eve', type, payload)];
  expect(guest).toEqual(from === 'host' ? always('not_host') : expect.not.stringContaining('not_host'));
  expect(spectator).toEqual(from === 'anyone' ? expect.not.stringContaining('spectator') : always('spectator'));
});

test.each([
  ['startAction', place('dragon', 11, { health: 0.5 })],
  ['startAction', place('guard', 11, { seq: 'one' })],
  ['stopAction', order('Skill', 1)],
  ['configure', { level: 3 }],
  ['kick', { seat: 4 }],
  ['rematch', { level: 3 }],
  ['preview', { class: 'dragon' }],
  ['preview', { spot: 99 }],
  ['spawnEnemy', { class: 'dragon' }],
  ['spawnEnemy', { class: 'blob', start: 99 }],
  ['chat', { text: ' ' }],
  ['addCommander', { seat: 2 }],
  ['resetScore', {}],
])('%s %j is invalid, whoever sends it and when', async (type, payload) => {
  for (const name of ['ann', 'bo', 'eve']) expect(await inEachSituation(name, type, payload)).toBe(always('invalid'));
});

test.each([
  ['spawnEnemy', { class: 'blob' }],
  ['clearField', {}],
  ['startAction', place('guard', 11, { health: 0.5 })],
])('in practice, %s %j needs a running battle', (type, payload) => {
  const outcomes = ['lobby', 'running', 'paused'].map((situation) =>
    matchIn(situation, { mode: 'practice' }).outcome('ann', type, payload),
  );
  expect(outcomes).toEqual(['not_running', 'ok', 'not_running']);
});

describe('rates', () => {
  function countUntilLimited(game, type, payload) {
    let count = 0;
    while (count < 100 && game.outcome('ann', type, payload) !== 'rate_limited') count++;
    return count;
  }

  test.each([
    ['chat', { text: 'x' }, 5, 1, { text: 'x'.repeat(281) }],
    ['rename', { name: 'x' }, 5, 2, { name: '' }],
    ['ping', { x: 1, y: 1 }, 5, 1, { x: 1 }],
    ['preview', {}, 20, 0.1, { spot: 99 }],
    ['vote', { topic: 'speed' }, 8, 1, { topic: 'resume' }],
    ['giveCredits', { to: 1, credits: 1 }, 10, 0.5, { to: 0, credits: 1 }],
  ])('%s %j: %i at once, then one every %d s, and %j does not count', (type, payload, burst, seconds, refused) => {
    const game = matchIn('running');
    const reason = game.outcome('ann', type, refused);
    expect(countUntilLimited(game, type, payload)).toBe(burst);
    expect(game.outcome('ann', type, refused)).toBe(reason);
    game.wait(seconds - 0.05);
    expect(countUntilLimited(game, type, payload)).toBe(0);
    game.wait(0.05);
    expect(countUntilLimited(game, type, payload)).toBe(1);
  });

  test('both gifts share one limit, and a gift that the battle refuses counts', () => {
    const game = matchIn('running');
    for (let count = 0; count < 4; count++) game.ask('ann', 'giveUnit', { to: 1, unit: 99 });
    expect(countUntilLimited(game, 'giveCredits', { to: 1, credits: 5000 })).toBe(6);
  });

  test('chat and pings have separate limits', () => {
    const game = matchIn('running');
    countUntilLimited(game, 'chat', { text: 'x' });
    expect(countUntilLimited(game, 'ping', { x: 1, y: 1 })).toBe(5);
  });
});

describe('a seq', () => {
  const gift = { to: 1, credits: 1 };

  test.each([
    ['startAction', place('dragon', 11), 'running', 'invalid'],
    ['startAction', place('guard', 11, { health: 0.5 }), 'running', 'not_practice'],
    ['stopAction', order('Barrage'), 'running', 'not_started'],
    ['giveCredits', gift, 'lobby', 'not_running'],
    ['giveUnit', { to: 1, unit: 99 }, 'running', 'not_owner'],
  ])('remembers that %s %j in a %s match got %s', (type, payload, situation, reason) => {
    const game = matchIn(situation);
    expect(game.outcome('ann', type, { ...payload, seq: 1 })).toBe(reason);
    game.start();
    expect(game.outcome('ann', 'startAction', place('guard', 11, { seq: 1 }))).toBe(reason);
  });

  test('is not used up by a malformed request, or by one that is not numbered', () => {
    const game = matchIn('running');
    expect(game.outcome('ann', 'giveCredits', { to: 1, seq: 1 })).toBe('invalid');
    expect(game.outcome('ann', 'chat', { text: 'x', seq: 2 })).toBe('ok');
    expect(game.ask('ann', 'seat').seq).toBe(0);
  });

  test('that is repeated does not count against the rate, and a rate refusal is remembered', () => {
    const game = matchIn('running');
    const give = (seq) => game.outcome('ann', 'giveCredits', { ...gift, seq });
    expect([1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(give)).toEqual([...Array(12).fill('ok'), 'rate_limited']);
    game.wait(5);
    expect([give(11), give(12)]).toEqual(['rate_limited', 'ok']);
    expect(game.heard('bo', 'gift')).toEqual(Array(11).fill({ from: 0, ...gift }));
  });
});

test("the server's bot may play, point and read the clock, and nothing else", () => {
  const allowed = new Set();
  const autopilot = (seat) => {
    for (const [type, payload] of CASES) if (seat.request(type, payload).reason !== 'invalid') allowed.add(type);
  };
  const game = party(['ann'], { autopilot });
  game.ask('ann', 'addBot');
  game.start().wait(0.05);
  expect([...allowed]).toEqual(['clock', 'startAction', 'stopAction', 'ping', 'preview']);
});

test('a quiet request leaves nothing to save', () => {
  const game = matchIn('running');
  const before = JSON.stringify(game.match.snapshot());
  const quiet = CASES.filter(([type]) => REQUESTS[type].quiet);
  for (const [type, payload] of quiet) game.ask('ann', type, payload);
  expect([quiet.length > 0, JSON.stringify(game.match.snapshot())]).toEqual([true, before]);
});
