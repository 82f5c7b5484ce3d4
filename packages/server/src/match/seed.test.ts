import { expect, test } from 'vitest';
import { randomIndex } from '../sim/random.ts';
import { calmArena, party } from './testing/party.ts';

const wave = { enemy_types: { blob: 6, caster: 6 }, spawn_interval: 0.5, next_wave_interval: 8 };
const pack = calmArena({ level: { prep_time: 1, waves: [wave, wave] }, rules: { home_hp: 100 } });

/** Each enemy's class and route, wave by wave. A hasty party calls the second wave into the first, and rolls dice. */
function enemiesOf(settings, isHasty = false) {
  const game = party(['ann'], { pack, level: 2, ...settings }).start();
  const { world } = game.match;
  const waves = [[], []];
  const seen = new Set();
  for (let tick = 0; tick < 400; tick++) {
    if (isHasty && tick === 45) game.ask('ann', 'vote', { topic: 'wave' });
    if (isHasty) randomIndex(world, 2);
    const queues = world.data.spawnQueues.map((queue) => [queue, queue.enemies.length]);
    game.match.tick();
    const spawning = queues.filter(([queue, length]) => queue.enemies.length < length);
    for (const { id, blueprint, walker } of world.data.entities.filter(({ enemy, id }) => enemy && !seen.has(id))) {
      seen.add(id);
      waves[spawning.shift()[0].waveIndex].push(`${blueprint} ${walker.route}`);
    }
  }
  return waves;
}

test('a chosen seed fixes the order and the forks of every wave, whatever the party does', () => {
  const waves = enemiesOf({ chosenSeed: 7 });
  expect(waves.map(({ length }) => length)).toEqual([12, 12]);
  expect(enemiesOf({ chosenSeed: 7, seed: 99 }, true)).toEqual(waves);
  expect(waves[0]).not.toEqual(waves[1]);
  expect(new Set(waves.flat().map((enemy) => enemy.split(' ')[1])).size).toBe(3);
  for (const chosenSeed of [8, 7 + 2 ** 32]) expect(enemiesOf({ chosenSeed })).not.toEqual(waves);
  // With the world's one generator, the same play does change them.
  expect(enemiesOf({ seed: 7 }, true)).not.toEqual(enemiesOf({ seed: 7 }));
});

test('a chosen seed is shown, stays for a rematch, and can be cleared', async () => {
  const game = party(['ann']);
  game.ask('ann', 'configure', { seed: 0 });
  const { token } = game.start().ask('ann', 'seat');
  game.match.world.data.outcome = 'won';
  await game.ask('ann', 'rematch');
  const [next] = game.rematches;
  expect(next.state.seed).toBe('0');
  next.join('ann', { token });
  next.request('ann', 'configure', { seed: null });
  next.replicate();
  expect(next.state.seed).toBe('');
});
