import { describe, expect, test } from 'vitest';
import { Match } from './match.ts';
import { calmArena, order, party, place } from './testing/party.ts';

const names = (game) => [...game.state().players.values()].map((player) => player.name);

describe('the lobby', () => {
  test('starts when every player is ready, and asks again if the game is changed', () => {
    const game = party(['ann', 'bo']);
    game.watch('eve');
    game.ask('ann', 'addBot');
    game.ask('bo', 'ready');
    game.ask('ann', 'configure', { level: 2, difficulty: 'hard' });
    game.ask('ann', 'ready');
    game.ask('ann', 'ready', { ready: false });
    game.ask('bo', 'ready');
    expect(game.state().phase).toBe('lobby');
    game.ask('ann', 'ready');
    expect(game.state()).toMatchObject({ phase: 'running', level: 2, difficulty: 'hard', spectators: 1 });
    expect(game.outcome('ann', 'configure', { level: 1 })).toBe('not_in_lobby');
  });

  test('lets the host alone configure, add and remove bots, and start without an idle player', () => {
    const game = party(['ann', 'bo']);
    const rights = [['configure', { public: true }], ['addBot'], ['kick', { seat: 2 }], ['start']];
    expect(rights.map(([type, payload]) => game.outcome('bo', type, payload))).toEqual(Array(4).fill('not_host'));
    expect(rights.map(([type, payload]) => game.outcome('ann', type, payload))).toEqual(Array(4).fill('ok'));
    expect(game.state()).toMatchObject({ phase: 'running', public: true, seatsOpen: true });
    expect(names(game)).toEqual(['ann', 'bo']);
  });

  test('opens closed seats once the last player has given theirs up', () => {
    const game = party(['ann', 'bo']);
    game.ask('ann', 'configure', { seatsOpen: false });
    game.ask('ann', 'leaveSeat');
    expect(game.outcome('ann', 'takeSeat')).toBe('seats_closed');
    game.ask('bo', 'leaveSeat');
    expect([game.ask('bo', 'takeSeat').seat, game.state().hostSeat]).toEqual([0, 0]);
  });

  test('lets no more than one party past the limit on spectators by giving up seats', () => {
    const game = party(['ann'], { limits: { maxSpectators: 1 } });
    const outcomes = [...'bcdefg'].map((name) => (game.match.join(name, {}), game.outcome(name, 'leaveSeat')));
    expect([outcomes, game.state().spectators]).toEqual([[...Array(5).fill('ok'), 'unavailable'], 5]);
  });

  test('does not refill the chat limit of somebody who leaves a seat and takes one again', () => {
    const game = party(['ann', 'bo']);
    for (let count = 0; count < 5; count++) game.ask('bo', 'chat', { text: 'spam' });
    game.ask('bo', 'leaveSeat');
    game.ask('bo', 'takeSeat');
    expect(game.outcome('bo', 'chat', { text: 'spam' })).toBe('rate_limited');
  });

  test('with closed seats admits only a token or a spectator', () => {
    const game = party(['ann', 'bo'], { limits: { maxSpectators: 1 } });
    const { token } = game.ask('bo', 'seat');
    game.ask('ann', 'configure', { seatsOpen: false });
    expect([game.match.join('cy', { token: 'guess' }), game.match.join('bo2', { token })]).toEqual([
      'seats_closed',
      null,
    ]);
    expect([game.watch('eve'), game.watch('fay')]).toEqual([null, 'spectators_full']);
    expect(game.outcome('eve', 'takeSeat')).toBe('seats_closed');
    game.ask('ann', 'configure', { seatsOpen: true });
    expect(game.ask('eve', 'takeSeat')).toMatchObject({ role: 'player', seat: 2 });
  });
});

describe('a seat in a battle', () => {
  test('is played by a bot after the grace, which spends only new income and retreats nothing', () => {
    const outcomes = [];
    const autopilot = (seat) =>
      outcomes.push([
        seat.request('startAction', order('Retreat', unit)),
        seat.request('startAction', order('Upgrade', unit, { seq: 1 })),
        seat.request('giveCredits', { to: 0, credits: 1 }),
      ]);
    const game = party(['ann', 'bo'], { autopilot }).start();
    const { token } = game.ask('bo', 'seat');
    const { unit } = game.ask('bo', 'startAction', place('guard', 11));
    game.match.disconnect('bo');
    game.wait(9.9);
    expect(outcomes).toEqual([]);
    game.wait(15.1);
    expect(game.player(1).autopilot).toBe(true);
    expect(outcomes[0].map((answer) => answer.reason)).toEqual(['not_owner', 'not_enough_credits', 'invalid']);
    expect([game.state().entities.get(String(unit)).level, game.credits(1)]).toEqual([2, 15]);

    game.match.join('back', { token });
    outcomes.length = 0;
    game.wait(5);
    expect([outcomes, game.player(1).autopilot, game.ask('back', 'seat').seq]).toEqual([[], false, 0]);
  });

  test('that is new begins with what the average teammate is worth', () => {
    const game = party(['ann', 'bo']).start();
    game.wait(30);
    const { unit } = game.ask('ann', 'startAction', place('guard', 11));
    game.ask('ann', 'startAction', order('Upgrade', unit));
    game.match.join('cy', { name: 'cy' });
    expect(game.credits(2)).toBe(40);
  });

  test('that was given up goes to the next comer with its units, and the old token is dead', () => {
    const game = party(['ann', 'bo']).start();
    const { token } = game.ask('bo', 'seat');
    const { unit } = game.ask('bo', 'startAction', place('guard', 11));
    game.ask('bo', 'leaveSeat');
    expect(game.player(1)).toMatchObject({ vacant: true, autopilot: true });
    game.match.join('cy', { name: 'cy' });
    expect(game.outcome('cy', 'startAction', order('Retreat', unit))).toBe('ok');
    game.match.join('bo2', { token });
    expect(game.ask('bo2', 'seat').seat).toBe(2);
  });
});

describe('time', () => {
  const tickAfter = (game, seconds) => (game.wait(seconds), game.match.world.data.tick);

  test('stands still while no player is connected, spectators or not', () => {
    const game = party(['ann']).start();
    const { token } = game.ask('ann', 'seat');
    game.watch('eve');
    game.match.disconnect('ann');
    expect([tickAfter(game, 60), game.state().phase, game.state().pause]).toEqual([0, 'paused', 'empty']);
    game.match.join('back', { token });
    expect(tickAfter(game, 1)).toBe(20);
  });

  test('stops ten seconds for anyone, three times each', () => {
    const game = party(['ann', 'bo']).start();
    for (let count = 0; count < 3; count++) {
      expect(game.outcome('bo', 'pause')).toBe('ok');
      expect(game.outcome('ann', 'startAction', place('guard', 11))).toBe('not_running');
      game.wait(9.95);
      expect(game.state()).toMatchObject({ phase: 'paused', pause: 'brief', pausedBy: 1, pauseSeconds: 1 });
      game.wait(0.05);
    }
    expect([game.outcome('bo', 'pause'), game.outcome('ann', 'pause')]).toEqual(['no_pauses_left', 'ok']);
  });

  test('obeys a lone player at once', () => {
    const game = party(['ann']).start();
    game.ask('ann', 'vote', { topic: 'speed' });
    expect([tickAfter(game, 1), game.ask('ann', 'clock').rate]).toEqual([40, 40]);
    game.ask('ann', 'vote', { topic: 'pause' });
    expect([tickAfter(game, 99), game.ask('ann', 'clock').rate]).toEqual([40, 0]);
    game.ask('ann', 'vote', { topic: 'resume' });
    expect(tickAfter(game, 1)).toBe(80);
  });

  test('needs a majority to pause, but one of two cannot hold the other in it', () => {
    const game = party(['ann', 'bo']).start();
    game.ask('ann', 'vote', { topic: 'pause' });
    expect([game.state().phase, game.state().votes.toJSON()]).toEqual(['running', { pause: 1 }]);
    game.ask('bo', 'vote', { topic: 'pause' });
    expect(game.state().pause).toBe('vote');
    game.ask('bo', 'vote', { topic: 'resume' });
    expect(game.state()).toMatchObject({ pause: 'countdown', pauseSeconds: 3 });
    game.wait(3);
    expect(game.state().phase).toBe('running');
  });

  test('stays paused by a vote, though somebody had wanted the brief pause before it to end', () => {
    const game = party(['ann', 'bo']).start();
    game.ask('ann', 'pause');
    game.ask('bo', 'vote', { topic: 'resume' });
    for (const name of ['ann', 'bo']) game.ask(name, 'vote', { topic: 'pause' });
    expect([tickAfter(game, 20), game.state().pause]).toEqual([0, 'vote']);
  });

  test('forgets a vote after 15 s', () => {
    const game = party(['ann', 'bo']).start();
    game.ask('ann', 'vote', { topic: 'speed' });
    game.wait(15);
    game.ask('bo', 'vote', { topic: 'speed' });
    expect(game.state().speed).toBe(1);
  });

  test('skipped by calling a wave early is paid for', () => {
    const game = party(['ann'], { pack: calmArena({ level: { prep_time: 30 } }) }).start();
    game.wait(10);
    game.ask('ann', 'vote', { topic: 'wave' });
    expect([game.state().wave, game.state().nextWaveTick, game.credits(0)]).toEqual([1, -1, 40]);
    expect(game.outcome('ann', 'vote', { topic: 'wave' })).toBe('no_more_waves');
  });
});

test('an endless match repeats its last waves, stronger each time', () => {
  const game = party(['ann'], {
    mode: 'endless',
    pack: calmArena({ level: { prep_time: 0 }, rules: { home_hp: 99, endless_growth: 0.5 } }),
  }).start();
  game.wait(31.05);
  expect([...game.state().entities.values()].map((enemy) => enemy.healthMax)).toEqual([300, 300, 450]);
});

test('pings reach everybody, previews only teammates, and neither can flood', () => {
  const game = party(['ann', 'bo']);
  game.watch('eve');
  game.ask('ann', 'preview', { class: 'guard', spot: 11 });
  expect(['ann', 'bo', 'eve'].map((name) => game.heard(name, 'preview'))).toEqual([
    [],
    [{ seat: 0, class: 'guard', spot: 11 }],
    [],
  ]);
  const ping = () => game.outcome('ann', 'ping', { x: 1, y: 2 });
  expect(Array.from({ length: 6 }, ping)).toEqual([...Array(5).fill('ok'), 'rate_limited']);
  game.wait(1);
  expect([ping(), ping(), game.heard('eve', 'ping').length]).toEqual(['ok', 'rate_limited', 6]);
});

test('the result has each score, and a rematch is one lobby with the same tokens', async () => {
  const game = party(['ann', 'bo'], { pack: calmArena({ level: { prep_time: 0 } }) }).start();
  game.ask('ann', 'startAction', place('guard', 11));
  game.ask('bo', 'startAction', place('medic', 21));
  expect(await game.ask('bo', 'rematch')).toEqual({ ok: false, reason: 'not_ended' });
  game.wait(60);
  const [ann, bo] = game.match.result().players;
  expect([game.state().phase, ann, game.player(0).damage]).toEqual([
    'won',
    { name: 'ann', bot: false, damage: 400, healing: 0, blocks: 2 },
    400,
  ]);
  // Every blow of 30 that the guard took and the medic made good.
  expect([bo.healing > 0, bo.healing % 30]).toEqual([true, 0]);

  const answers = await Promise.all([game.ask('bo', 'rematch'), game.ask('ann', 'rematch')]);
  expect([...answers.map((answer) => answer.code), game.state().rematch]).toEqual(Array(3).fill('CODE1'));
  const [next] = game.rematches;
  next.join('bo', { token: game.ask('bo', 'seat').token });
  expect([next.request('bo', 'seat').seat, next.state.phase, next.state.hostSeat]).toEqual([1, 'lobby', 0]);
  expect(game.match.join('late', {})).toBe('ended');
});

test('a snapshot holds seats and answers, and comes back paused with the same hash', () => {
  const game = party(['ann', 'bo']).start();
  const { token } = game.ask('bo', 'seat');
  const placed = game.ask('bo', 'startAction', place('guard', 11, { seq: 4 }));
  game.wait(3);
  const restored = Match.restore(game.match.pack, JSON.parse(JSON.stringify(game.match.snapshot())), game.env);
  restored.join('bo', { token });
  restored.replicate();
  expect([restored.hash(), restored.state.pause]).toEqual([game.match.hash(), 'countdown']);
  expect(restored.state.entities.toJSON()).toEqual(game.state().entities.toJSON());
  expect(restored.request('bo', 'startAction', place('guard', 11, { seq: 4 }))).toEqual(placed);
});

test('a pause that the party voted for outlasts a restart', () => {
  const game = party(['ann']).start();
  game.ask('ann', 'vote', { topic: 'pause' });
  const restored = Match.restore(game.match.pack, game.match.snapshot(), game.env);
  restored.join('ann', { token: game.ask('ann', 'seat').token });
  for (let tick = 0; tick < 200; tick++) restored.tick();
  expect(restored.world.data.tick).toBe(0);
});

test('a rematch does not wait for a player who had left', async () => {
  const game = party(['ann', 'bo'], { pack: calmArena({ level: { prep_time: 0 } }) }).start();
  game.match.disconnect('bo');
  game.wait(60);
  await game.ask('ann', 'rematch');
  const [next] = game.rematches;
  next.join('ann', { token: game.ask('ann', 'seat').token });
  next.request('ann', 'ready');
  expect(next.summary.phase).toBe('running');
});
