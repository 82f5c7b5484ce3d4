import { describe, expect, test } from 'vitest';
import { applyAttributeChange } from '../sim/attributes/change.ts';
import { Attribute } from '../sim/attributes/sets.ts';
import { commanderAt } from '../sim/party.ts';
import { Match } from './match.ts';
import { calmArena, order, party, place } from './testing/party.ts';

const names = (game) => [...game.state().players.values()].map((player) => player.name);
const tickAfter = (game, seconds) => (game.wait(seconds), game.match.world.data.tick);

describe('a host who is away', () => {
  test.each(['lobby', 'battle'])('lends the rights after the grace in a %s, and has them back on return', (where) => {
    const game = where === 'lobby' ? party(['ann', 'bo']) : party(['ann', 'bo']).start();
    const { token } = game.ask('ann', 'seat');
    game.match.disconnect('ann');
    game.wait(9.95);
    expect(game.outcome('bo', 'addBot')).toBe('not_host');
    game.wait(0.05);
    expect(game.outcome('bo', 'addBot')).toBe('ok');
    game.wait(100);
    game.match.join('back', { token });
    expect(game.state().hostSeat).toBe(0);
  });

  test('keeps a lobby seat for two minutes, and after that comes back as a guest', () => {
    const game = party(['ann', 'bo']);
    const { token } = game.ask('ann', 'seat');
    game.match.disconnect('ann');
    game.wait(119.95);
    expect(names(game)).toEqual(['ann', 'bo']);
    game.wait(0.05);
    expect(names(game)).toEqual(['bo']);
    game.match.join('back', { name: 'ann', token });
    expect([names(game).sort(), game.state().hostSeat, game.ask('back', 'seat').token]).toEqual([
      ['ann', 'bo'],
      1,
      token,
    ]);
  });
});

describe('a lobby whose last unready player goes', () => {
  const ways = {
    'says goodbye': (game) => game.match.disconnect('cy', true),
    'gives up the seat': (game) => game.ask('cy', 'leaveSeat'),
    'is kicked': (game) => game.ask('ann', 'kick', { seat: 2 }),
    'stays away': (game) => (game.match.disconnect('cy'), game.wait(121)),
  };

  test.each(Object.keys(ways))('asks the others again when that player %s', (way) => {
    const game = party(['ann', 'bo', 'cy']);
    for (const name of ['ann', 'bo']) game.ask(name, 'ready');
    ways[way](game);
    game.wait(30);
    expect([game.state().phase, game.player(0).ready, game.player(1).ready]).toEqual(['lobby', false, false]);
    for (const name of ['ann', 'bo']) game.ask(name, 'ready');
    expect([game.state().phase, names(game)]).toEqual(['running', ['ann', 'bo']]);
  });

  test('starts for programs, which would not answer', () => {
    const game = party(['ann']);
    game.match.join('script', { bot: true });
    game.ask('script', 'ready');
    game.ask('ann', 'leaveSeat');
    expect(game.state().phase).toBe('running');
  });
});

describe('an idle player', () => {
  function idleBo(more = {}) {
    const game = party(['ann', 'bo'], { limits: { afkSeconds: 20 }, ...more }).start();
    game.wait(15);
    game.ask('ann', 'active');
    // A browser asks the time by itself, which says nothing of its player.
    game.ask('bo', 'clock');
    game.wait(4.5);
    expect([game.player(1).autopilot, game.state().votesNeeded]).toEqual([false, 2]);
    game.wait(0.5);
    return game;
  }

  test('has no vote, and a bot in their seat, until their next input', () => {
    const played = new Set();
    const game = idleBo({ autopilot: ({ seat }) => played.add(seat) });
    game.ask('ann', 'vote', { topic: 'speed' });
    game.wait(1);
    expect([game.state().speed, [...played]]).toEqual([2, [1]]);
    expect(game.player(1)).toMatchObject({ autopilot: true, connected: true });

    game.ask('bo', 'chat', { text: 'back' });
    played.clear();
    game.wait(1);
    expect([game.player(1).autopilot, game.state().votesNeeded, played.size]).toEqual([false, 2, 0]);
  });

  test('leaves the bot what came in since their last input', () => {
    const autopilot = (seat) => [11, 12, 13].map((spot) => seat.request('startAction', place('guard', spot)));
    const game = idleBo({ autopilot });
    game.wait(1);
    // Of 10 at the start and 21 earned, two guards take 20.
    expect([game.state().entities.size, game.credits(1)]).toEqual([2, 11]);
  });

  test('lends the host rights', () => {
    const game = party(['ann', 'bo'], { limits: { afkSeconds: 20 } }).start();
    game.wait(15);
    game.ask('bo', 'active');
    game.wait(5);
    expect(game.state().hostSeat).toBe(1);
    game.ask('ann', 'active');
    expect(game.state().hostSeat).toBe(0);
  });

  test.each([[['ann']], [['ann', 'bo']]])('is not one of %j, who all just watch', (people) => {
    const game = party(people, { limits: { afkSeconds: 20 } }).start();
    game.wait(100);
    expect([...game.state().players.values()].some((player) => player.autopilot)).toBe(false);
  });
});

describe('a wave vote', () => {
  const waves = Array(3).fill({ enemy_types: { post: 1 }, spawn_interval: 1, next_wave_interval: 100 });
  const pack = calmArena({ level: { prep_time: 5, waves } });

  test('ends when its wave comes by itself', () => {
    const game = party(['ann', 'bo'], { pack }).start();
    game.ask('ann', 'vote', { topic: 'wave' });
    game.wait(7);
    expect(game.state().votes.toJSON()).toEqual({});
    game.ask('bo', 'vote', { topic: 'wave' });
    expect(game.state().wave).toBe(1);
  });

  test('that names a wave which has come is refused, and opens no other', () => {
    const game = party(['ann'], { pack }).start();
    game.wait(7);
    expect([game.outcome('ann', 'vote', { topic: 'wave', wave: 1 }), game.state().wave]).toEqual([
      'already_running',
      1,
    ]);
    expect([game.outcome('ann', 'vote', { topic: 'wave', wave: 2 }), game.state().wave]).toEqual(['ok', 2]);
  });
});

describe('a held power', () => {
  const ends = {
    'is cancelled': (game) => game.ask('ann', 'stopAction', order('Barrage', undefined, { cancel: true })),
    'is cancelled in a pause': (game) => (game.ask('bo', 'pause'), ends['is cancelled'](game)),
    'loses its player in a pause': (game) => (game.ask('bo', 'pause'), game.match.disconnect('ann')),
    'loses its seat in a pause': (game) => (game.ask('bo', 'pause'), game.ask('ann', 'leaveSeat')),
  };

  function enemyHealthAfter(end) {
    const waves = [{ enemy_types: { post: 1 }, spawn_interval: 1, next_wave_interval: 100 }];
    const game = party(['ann', 'bo'], { pack: calmArena({ level: { prep_time: 0, waves } }) }).start();
    const commander = commanderAt(game.match.world, 0);
    applyAttributeChange(game.match.world, commander, Attribute.Rage, 100, commander, 'OverrideBase');
    game.wait(1);
    expect(game.outcome('ann', 'startAction', order('Barrage', undefined, { x: 0, y: 200 }))).toBe('ok');
    game.wait(0.5);
    end(game);
    game.wait(20);
    expect(game.player(0).actions.get('Action.Barrage').running).toBe(false);
    return [[...game.state().entities.values()][0].health, game.player(0).rage];
  }

  test.each(Object.keys(ends))('that %s neither lands nor costs', (how) => {
    expect(enemyHealthAfter(ends[how])).toEqual([10_000, 100]);
  });

  test('that is let go lands', () => {
    const [health] = enemyHealthAfter((game) =>
      game.ask('ann', 'stopAction', order('Barrage', undefined, { x: 0, y: 200 })),
    );
    expect(health).toBeLessThan(10_000);
  });
});

describe('the clock of a new battle', () => {
  function loading() {
    const game = party(['ann']);
    for (const name of ['bo', 'cy']) game.match.join(name, { name, hold: true });
    game.match.join('eve', { role: 'spectator', hold: true });
    game.ask('ann', 'start');
    return game;
  }

  test('waits for each player who asked, while the phase is running and requests work', () => {
    const game = loading();
    expect([tickAfter(game, 5), game.state().phase, game.ask('ann', 'clock').rate]).toEqual([0, 'running', 0]);
    expect(game.outcome('ann', 'startAction', place('guard', 11))).toBe('ok');
    game.ask('bo', 'drawn');
    expect([tickAfter(game, 5), game.player(1).loading, game.player(2).loading]).toEqual([0, false, true]);
    game.ask('cy', 'drawn');
    expect(tickAfter(game, 1)).toBe(20);
  });

  test('waits 15 s at most, however often they reconnect', () => {
    const game = loading();
    const { token } = game.ask('bo', 'seat');
    game.wait(10);
    game.match.join('again', { token, hold: true });
    expect(tickAfter(game, 4.95)).toBe(0);
    expect(tickAfter(game, 1)).toBe(20);
  });

  test('does not wait for those who have gone, or stop for a latecomer', () => {
    const game = loading();
    for (const name of ['bo', 'cy']) game.match.disconnect(name);
    expect(tickAfter(game, 1)).toBe(20);
    game.match.join('di', { hold: true });
    expect(tickAfter(game, 1)).toBe(40);
  });

  test('waits too for the first player back in a saved match, before its countdown', () => {
    const game = party(['ann']).start();
    const restored = Match.restore(game.match.pack, game.match.snapshot(), game.env);
    restored.join('ann', { token: game.ask('ann', 'seat').token, hold: true });
    for (let tick = 0; tick < 200; tick++) restored.tick();
    restored.replicate();
    expect([restored.world.data.tick, restored.state.pauseSeconds]).toEqual([0, 3]);
  });
});
