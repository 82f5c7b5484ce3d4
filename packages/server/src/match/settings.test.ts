import { describe, expect, test } from 'vitest';
import { createOptionsSchema } from '@holdline/shared/protocol/joining';
import { calmArena, party } from './testing/party.ts';

const invite = 'the-secret';

describe('a guarded match', () => {
  test('seats only those with the invite, and lets the code alone watch', () => {
    const game = party(['ann'], { invite });
    const tries = [{ role: 'player' }, { invite: 'wrong' }, { token: 'unknown' }, {}, { invite }];
    const refusals = tries.map((options, index) => game.match.join(`try ${index}`, options));
    expect(refusals).toEqual(['needs_invite', 'needs_invite', 'needs_invite', null, null]);
    expect(game.ask('try 3', 'seat')).toEqual({ ok: true, role: 'spectator' });
    expect(game.ask('try 4', 'seat')).toMatchObject({ role: 'player', invite });
    expect(game.outcome('try 3', 'takeSeat')).toBe('needs_invite');
    expect(game.ask('try 3', 'takeSeat', { invite })).toMatchObject({ role: 'player', invite });
    expect(JSON.stringify([game.state(), game.match.view])).not.toContain(invite);
    expect(game.match.summary).toMatchObject({ guarded: true, freeSeats: 0 });
  });

  test('takes a member back by their token, or a player who left their seat', () => {
    const game = party(['ann', 'bo', 'cy'], { invite });
    const [bo, cy] = ['bo', 'cy'].map((name) => game.ask(name, 'seat').token);
    game.match.disconnect('cy');
    game.wait(121);
    game.ask('ann', 'leaveSeat');
    expect([game.match.join('bo 2', { token: bo }), game.match.join('cy 2', { token: cy })]).toEqual([null, null]);
    expect(game.outcome('ann', 'takeSeat')).toBe('ok');
  });

  test('is what a delay makes of a lobby, and both are settled once the battle starts', () => {
    const game = party(['ann']);
    game.ask('ann', 'configure', { delay: 30, guarded: false });
    expect([game.state().guarded, game.ask('ann', 'seat').invite]).toEqual([
      true,
      expect.stringMatching(/^token-[2-9]/),
    ]);
    game.start();
    expect([{ delay: 0 }, { delay: 30 }].map((each) => game.outcome('ann', 'configure', each))).toEqual([
      'not_in_lobby',
      'ok',
    ]);
  });
});

test('an option that is out of range is refused, and one of another type is dropped, as older servers drop it', () => {
  const read = (options) => createOptionsSchema.safeParse(options).data;
  for (const options of [{ delay: 601 }, { delay: -1 }, { delay: 1.5 }, { seed: 0.5 }])
    expect(read(options)).toBeUndefined();
  expect(read({ delay: '60', seed: '-7', guarded: 'true' })).toMatchObject({ delay: 60, seed: -7, guarded: true });
  const dropped = read({ delay: null, seed: 'abc', guarded: {}, pack: 3 });
  expect([dropped.delay, dropped.seed, dropped.guarded, dropped.pack]).toEqual(Array(4).fill(undefined));
});

describe("a tournament's match", () => {
  const team = (names) => party(names, { invite, chosenSeed: 7, tournament: { id: 'cup', team: 'Reds' } });

  test('has locked settings and a secret seed, and waits for the organiser', () => {
    const game = team(['ann', 'bo']).start();
    const changes = [
      { level: 2 },
      { difficulty: 'easy' },
      { mode: 'endless' },
      { pack: 'x' },
      { seed: 7 },
      { seed: null },
    ];
    for (const each of [...changes, { delay: 5 }, { guarded: false }, { public: true }])
      expect(game.outcome('ann', 'configure', each)).toBe('locked');
    expect(['start', 'addBot', 'configure'].map((type) => game.outcome('ann', type))).toEqual([
      'locked',
      'locked',
      'ok',
    ]);
    expect(game.state()).toMatchObject({ phase: 'lobby', seed: '', tournament: 'cup', team: 'Reds' });
    game.match.startTeam();
    const { world } = game.match;
    game.match.startTeam();
    expect([game.state().phase, world.data.settings.seed, game.match.world === world]).toEqual(['running', 7, true]);
  });

  test('starts when it is ready, if the team was late', () => {
    const game = team([]);
    game.match.startTeam();
    game.match.join('ann', { invite });
    expect(game.state()).toMatchObject({ phase: 'lobby', tournamentStarted: true });
    game.ask('ann', 'ready');
    expect(game.state().phase).toBe('running');
  });

  test('has a rematch that is still guarded, but free, and does not show the seed', async () => {
    const game = team(['ann']);
    game.match.startTeam();
    game.match.world.data.outcome = 'won';
    await game.ask('ann', 'rematch');
    expect(game.rematches[0].state).toMatchObject({ guarded: true, tournament: '', seed: '' });
  });
});

describe('choosing a pack', () => {
  const other = { ...calmArena({ rules: { home_hp: 77 } }) };

  /** Each pack arrives when the test says so. */
  function slowPacks(settings = {}) {
    const [arrivals, used] = [[], []];
    const choiceOf = (id) => (id === 'none' ? null : { pack: other, name: `Pack ${id}`, use: () => used.push(id) });
    const openPack = (id) => new Promise((resolve) => arrivals.push(() => resolve(choiceOf(id))));
    const game = party(['ann', 'bo'], { level: 2, environment: { openPack }, ...settings });
    const choose = (payload) => {
      const answer = game.ask('ann', 'configure', payload);
      return async () => (arrivals.pop()(), (await answer).reason ?? 'ok');
    };
    return { ...game, used, choose };
  }

  test('changes the pack, goes back to level 1, and asks people again', async () => {
    const game = slowPacks();
    game.ask('bo', 'ready');
    expect(await game.choose({ pack: 'b' })()).toBe('ok');
    expect(game.state()).toMatchObject({ pack: other.hash, packId: 'b', level: 1, homeHp: 77 });
    expect([game.player(1).ready, game.match.summary.packName, game.used]).toEqual([false, 'Pack b', ['b']]);
  });

  test("that has no expeditions makes a daily run's lobby an ordinary one", async () => {
    const pack = calmArena({ boon_data: { might: { who: 'own_units', atk: 2 } } });
    const game = slowPacks({ pack, mode: 'expedition', daily: true });
    game.match.snapshot().lobby.level = 2;
    await game.choose({ pack: 'b' })();
    expect(game.state()).toMatchObject({ mode: 'campaign', level: 1, stage: 0, daily: '' });
    expect(game.start().outcome('ann', 'configure', { public: true })).toBe('ok');
  });

  test("is not what a program does by sending the state's own fields back", () => {
    const game = slowPacks();
    expect([game.outcome('ann', 'configure', { ...game.state().toJSON(), level: 1 }), game.state().level]).toEqual([
      'ok',
      1,
    ]);
  });

  test('changes nothing if it is unknown, lacks the level, is overtaken, or comes after the start', async () => {
    const game = slowPacks();
    expect([await game.choose({ pack: 'none' })(), await game.choose({ pack: 'b', level: 3 })()]).toEqual([
      'invalid',
      'invalid',
    ]);
    const [first, second] = [game.choose({ pack: 'b' }), game.choose({ pack: 'c' })];
    game.ask('ann', 'start');
    expect([await second(), await first()]).toEqual(['not_in_lobby', 'unavailable']);
    expect([game.used, game.state().packId, game.state().level]).toEqual([[], 'default', 2]);
  });
});
