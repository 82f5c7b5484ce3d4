import { creditsAt } from '@holdline/shared/rules/cost';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commanderAt, spotsLeft } from '../sim/party.ts';
import { arena } from '../sim/testing/arena.ts';
import { Match } from './match.ts';
import { calmArena, order, party, place } from './testing/party.ts';

const seatsOf = (game) => [...game.state().players.values()].map((player) => player.seat);

describe('kicking a seat that nobody owns', () => {
  const scaling = [1, 2, 3, 4].map((size) => ({ enemy_hp: size, enemy_atk: 1, income: 1 / size }));
  const pack = arena({ level: { prep_time: 500 }, rules: { party: scaling } });

  test('gives a solo match back: its income, its spots and its enemies, with the units that were left', () => {
    const game = party(['ann'], { pack }).start();
    for (const [index, name] of ['bo', 'cy', 'di'].entries()) {
      game.match.join(name, { name });
      game.ask(name, 'startAction', place('bow', 21 + index));
    }
    for (const seat of [1, 2, 3, 1, 2, 3]) expect(game.outcome('ann', 'kick', { seat })).toBe('ok');

    expect(seatsOf(game)).toEqual([0]);
    expect([...game.state().entities.values()].map((unit) => unit.owner)).toEqual([0, 0, 0]);
    expect(spotsLeft(game.match.world, 0)).toBe(8 - 3);
    game.wait(10);
    expect(game.credits(0)).toBe(10 + 10);
    game.ask('ann', 'vote', { topic: 'wave' });
    game.wait(1.1);
    expect([...game.state().entities.values()].find(({ kind }) => kind === 'enemy').healthMax).toBe(200);
  });

  test('removes a bot, and the match is saved and restored as it is', () => {
    const game = party(['ann', 'bo'], { pack });
    game.ask('ann', 'addBot');
    game.start().wait(1);
    game.ask('ann', 'kick', { seat: 2 });
    const restored = Match.restore(pack, JSON.parse(JSON.stringify(game.match.snapshot())), game.env);
    expect([seatsOf(game), restored.state.players.size, restored.hash()]).toEqual([[0, 1], 2, game.match.hash()]);
  });
});

describe("a newcomer's grant", () => {
  test('cannot be given away, as credits or as a unit, but what they earn can', () => {
    const game = party(['ann']).start();
    game.match.join('bo', { name: 'bo' });
    expect(game.outcome('bo', 'giveCredits', { to: 0, credits: 1 })).toBe('not_enough_credits');
    const { unit } = game.ask('bo', 'startAction', place('guard', 11));
    expect(game.outcome('bo', 'giveUnit', { to: 0, unit })).toBe('not_enough_credits');
    game.wait(5);
    const give = (credits) => game.outcome('bo', 'giveCredits', { to: 0, credits });
    expect([give(5), give(1)]).toEqual(['ok', 'not_enough_credits']);
  });

  test('never brings the host more credits than income does, whatever visitors do', () => {
    const deeds = {
      visit: (game) => (game.ask('ann', 'configure', { seatsOpen: true }), game.match.join('bo', {})),
      give: (game) => game.ask('bo', 'giveCredits', { to: 0, credits: 10 }),
      build: (game) => game.ask('bo', 'startAction', place('guard', 11)),
      handOver: (game) => game.ask('bo', 'giveUnit', { to: 0, unit: [...game.state().entities.keys()][0] }),
      sell: (game) => game.ask('ann', 'startAction', order('Retreat', [...game.state().entities.keys()][0])),
      kick: (game) => game.ask('ann', 'kick', { seat: 1 }),
    };
    const check = fc.property(
      fc.array(fc.constantFrom(...Object.keys(deeds)), { minLength: 40, maxLength: 60 }),
      (list) => {
        const game = party(['ann']).start();
        for (const deed of list) {
          if (deed !== 'visit' || game.match.connections === 1) deeds[deed](game);
          // No time passes. The most to be had is the refund of the one guard that the seat's grant paid for.
          expect(creditsAt(game.player(0), 0)).toBeLessThanOrEqual(10 + 5);
        }
      },
    );
    fc.assert(check, { seed: 13, numRuns: 60 });
  });
});

describe('the next person in a seat', () => {
  test('has a score and a chat identity of their own, and none of the earlier chat', () => {
    const game = party(['ann', 'bo'], { pack: calmArena({ level: { prep_time: 0 } }) }).start();
    game.ask('bo', 'startAction', place('guard', 11));
    game.ask('bo', 'chat', { text: 'rude' });
    game.wait(7);
    const score = () => commanderAt(game.match.world, 1).score;
    expect(score().damage).toBeGreaterThan(0);
    game.ask('bo', 'leaveSeat');
    game.match.join('cy', { name: 'cy' });
    expect([game.player(1).name, score()]).toEqual(['cy', { damage: 0, healing: 0, blocks: 0, rescues: 0, combos: 0 }]);

    game.ask('cy', 'chat', { text: 'hello' });
    const [rude, hello] = game.heard('ann', 'chat');
    expect([rude.seat, hello.seat, rude.sender === hello.sender]).toEqual([1, 1, false]);
    const log = (name) => game.ask(name, 'chatLog').lines.map((line) => line.text);
    expect(['ann', 'cy', 'bo'].map(log)).toEqual([['rude', 'hello'], ['hello'], []]);
  });
});

describe('somebody who was kicked while away', () => {
  function kicked() {
    const game = party(['ann', 'bo']).start();
    const { token } = game.ask('bo', 'seat');
    game.match.disconnect('bo');
    game.ask('ann', 'kick', { seat: 1 });
    return { game, token };
  }

  test('is told so, where a stranger hears that seats are closed', () => {
    const { game, token } = kicked();
    expect([game.match.join('back', { token }), game.match.join('cy', {})]).toEqual(['kicked', 'seats_closed']);
  });

  test('is told too if the host lets them back, and is a newcomer', () => {
    const { game, token } = kicked();
    game.ask('ann', 'configure', { seatsOpen: true });
    game.ask('ann', 'liftKicks');
    expect(game.match.join('back', { token })).toBeNull();
    expect([game.heard('back', 'seatLost').length, game.ask('back', 'seat').token === token]).toEqual([1, false]);
  });
});

test.each(['\u200b', '\u3164\u3164', '\u2800', '\u00ad\u2060'])(
  'the invisible name %j becomes one that shows',
  (name) => {
    const game = party(['ann']);
    game.match.join('bo', { name });
    game.ask('ann', 'rename', { name });
    expect([game.player(1).name, ['ann', 'Player 1'].includes(game.player(0).name)]).toEqual(['Player 2', true]);
  },
);

describe('a rematch', () => {
  async function rematch(before) {
    const game = party(['ann', 'bo', 'cy'], { pack: calmArena({ level: { prep_time: 0 } }) }).start();
    const tokens = Object.fromEntries(['ann', 'bo', 'cy'].map((name) => [name, game.ask(name, 'seat').token]));
    game.ask('ann', 'configure', { seatsOpen: false });
    game.wait(60);
    before?.(game);
    await game.ask('ann', 'rematch');
    const [next] = game.rematches;
    const come = (name) => next.join(name, { name, token: tokens[name] });
    const players = () => (next.replicate(), [...next.state.players.values()]);
    come('ann');
    return { next, come, players };
  }

  test('leaves out whoever gave up their seat, and counts nobody as ready', async () => {
    const { come, players } = await rematch((game) => game.ask('cy', 'leaveSeat'));
    expect(players().map(({ name, ready }) => [name, ready])).toEqual([
      ['ann', false],
      ['bo', false],
    ]);
    expect(come('cy')).toBe('seats_closed');
  });

  test.each([25, 600])('seats a member once who comes %d s late, to a lobby or to a battle', async (seconds) => {
    for (const isStarted of [false, true]) {
      const { next, come, players } = await rematch((game) => game.match.disconnect('bo', true));
      come('cy');
      if (isStarted) for (const name of ['ann', 'cy']) next.request(name, 'ready');
      // A pause keeps this short battle from ending.
      if (isStarted) for (const name of ['ann', 'cy']) next.request(name, 'vote', { topic: 'pause' });
      for (let tick = 0; tick < seconds * 20; tick++) next.tick();
      expect([come('bo'), next.request('bo', 'seat').seat, next.world !== null]).toEqual([null, 1, isStarted]);
      expect(
        players()
          .map(({ name }) => name)
          .sort(),
      ).toEqual(['ann', 'bo', 'cy']);
    }
  });

  test('waits for somebody who is still reading the result, and keeps the chat', async () => {
    const { next, come } = await rematch((game) => game.ask('bo', 'chat', { text: 'again?' }));
    come('cy');
    for (const name of ['ann', 'cy']) next.request(name, 'ready');
    expect(next.world).toBeNull();
    expect(next.request('cy', 'chatLog').lines.map((line) => line.text)).toEqual(['again?']);
  });
});
