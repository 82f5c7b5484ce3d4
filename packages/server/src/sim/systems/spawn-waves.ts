import { toIntervalTicks } from '@holdline/shared/rules/time';
import { endlessStrength, waveAt } from '@holdline/shared/rules/waves';
import { spawnEnemy } from '../prefabs/enemy.ts';
import { hasRoomFor } from '../prefabs/spawn.ts';
import { beginWave, canBeginWave, chanceOfWave } from '../waves.ts';
import type { SpawnQueue, World } from '../world.ts';

function releaseNext(world: World, queue: SpawnQueue): void {
  const wave = waveAt(world.level, queue.waveIndex);
  const classId = queue.enemies.pop();
  if (!wave || classId === undefined) return;
  const strength = endlessStrength(world.rules, world.level, queue.waveIndex);
  const chance = chanceOfWave(world, queue.waveIndex, queue.enemies.length);
  spawnEnemy(world, classId, {
    level: wave.enemyLevel,
    rarity: wave.enemyRarity,
    starts: wave.starts,
    strength,
    chance,
  });
  queue.nextTick = world.data.tick + toIntervalTicks(wave.spawnInterval);
}

export function spawnWaves(world: World): void {
  const { data } = world;
  while (data.nextWaveTick !== null && data.tick >= data.nextWaveTick && canBeginWave(world)) beginWave(world);
  for (const queue of data.spawnQueues) {
    if (data.tick < queue.nextTick || !hasRoomFor(world, 1)) continue;
    releaseNext(world, queue);
    if (queue.enemies.length === 0) data.spawnQueues = data.spawnQueues.filter((other) => other !== queue);
  }
}
