import { REQUESTS } from '@holdline/shared/protocol/requests';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEAT_COMMANDS, WORLD_COMMANDS } from '../sim/commands/registry.ts';
import { Match } from './match.ts';
import { withProgress } from './snapshot.ts';
import { calmArena, HEROES, order, party, place } from './testing/party.ts';
import { applyEvent, matchEvents } from './testing/random-events.ts';

const waves = Array(6).fill({ enemy_types: { blob: 2 }, spawn_interval: 1, next_wave_interval: 20 });
const pack = calmArena({
  hero_data: HEROES,
  level: { prep_time: 2, waves },
  rules: { starting_credits: 60, home_hp: 8 },
});

const restore = (game, checkpoint, progress) =>
  Match.restore(pack, withProgress(JSON.parse(checkpoint), progress), game.env);

test('after any requests, joins and departures, a checkpoint and its journal restore the same match', () => {
  const commands = new Set();
  const requests = new Set();
  const autopilot = (seat) => seat.request('startAction', place('bow', 21 + (seat.tick % 3)));
  const modes = fc.constantFrom('campaign', 'practice');
  const property = fc.property(modes, matchEvents(30), matchEvents(150), (mode, before, after) => {
    const limits = { graceSeconds: 1, afkSeconds: 4 };
    const game = party(['ann', 'bo', 'cy'], { pack, mode, autopilot, limits }).start();
    for (const event of before) applyEvent(game, event);
    const checkpoint = JSON.stringify(game.match.checkpoint());
    for (const event of after) {
      applyEvent(game, event);
      requests.add(event.type);
    }

    const progress = JSON.parse(game.match.sinceCheckpoint());
    const restored = restore(game, checkpoint, progress);
    expect(restored.hash()).toBe(game.match.hash());
    expect({ ...restored.snapshot(), world: null }).toEqual({ ...game.match.snapshot(), world: null });
    for (const [, , type] of progress.journal.entries) commands.add(type);
  });
  fc.assert(property, { seed: 15, numRuns: 40, endOnFailure: true });

  expect([...requests]).toEqual(expect.arrayContaining(Object.keys(REQUESTS)));
  expect(commands).toEqual(new Set(Object.keys({ ...SEAT_COMMANDS, ...WORLD_COMMANDS })));
});

test('a journal with the command names of version 2 still replays', () => {
  const game = party(['ann'], { pack, mode: 'practice' }).start();
  const checkpoint = JSON.stringify(game.match.checkpoint());
  const [placing, charge] = [place('guard', 11, { seq: 1 }), order('Barrage', undefined, { x: 9, y: 9 })];
  const outcomes = [game.outcome('ann', 'startAction', placing), game.outcome('ann', 'startAction', charge)];
  game.wait(1);
  outcomes.push(game.outcome('ann', 'stopAction', charge));
  expect(outcomes).toEqual(['ok', 'ok', 'ok']);

  const entries = [
    [0, 0, 'start', placing],
    [0, 0, 'start', charge],
    [20, 0, 'stop', charge],
  ];
  const progress = { lobby: game.match.snapshot().lobby, journal: { fromTick: 0, toTick: 20, entries } };
  expect(restore(game, checkpoint, progress).hash()).toBe(game.match.hash());
});

test('the journal of a paused battle cannot grow without limit', () => {
  const game = party(['ann'], { pack }).start();
  game.ask('ann', 'vote', { topic: 'pause' });
  game.match.checkpoint();
  const cancel = () => game.ask('ann', 'stopAction', order('Barrage', undefined, { cancel: true }));
  for (let count = 0; count < 2000; count++) cancel();
  expect(game.match.sinceCheckpoint()).not.toBeNull();
  cancel();
  expect(game.match.sinceCheckpoint()).toBeNull();
});
