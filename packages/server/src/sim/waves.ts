import { toIntervalTicks, toSeconds, toTicks } from '@holdline/shared/rules/time';
import { waveAt } from '@holdline/shared/rules/waves';
import { boonFactor } from './boons.ts';
import { countForChallenge } from './challenge.ts';
import { addCredits, awardCredits } from './party.ts';
import { Commanders } from './queries.ts';
import { chanceFrom, shuffled, type Chance } from './random.ts';
import type { World } from './world.ts';

/** Bounds what endless mode, or a party that keeps calling, can pile up. Later waves wait. */
const MAX_SPAWN_QUEUES = 64;
/** A level's last wave needs no interval of its own, so endless mode can't rely on it. */
const SHORTEST_ENDLESS_INTERVAL_SECONDS = 15;

export function hasMoreWaves({ data, level }: World): boolean {
  return data.wavesBegun < level.waves.length || (data.settings.waves !== 'timed' && level.waves.length > 0);
}

export function canBeginWave(world: World): boolean {
  return hasMoreWaves(world) && world.data.spawnQueues.length < MAX_SPAWN_QUEUES;
}

/**
 * What decides a wave's order or, with `place`, one of its enemies' forks. The world's own generator also serves
 * abilities, so it would give two parties with the same seed different waves.
 */
export function chanceOfWave(world: World, waveIndex: number, place = -1): Chance {
  const { fixedWaves, seed } = world.data.settings;
  return fixedWaves ? chanceFrom(seed, waveIndex, place) : world;
}

export function beginWave(world: World): void {
  const { data, level } = world;
  const waveIndex = data.wavesBegun++;
  const wave = waveAt(level, waveIndex);
  if (!wave) return;
  const listed = Object.entries(wave.enemyTypes).flatMap(([id, count]) => Array<string>(count).fill(id));
  if (listed.length > 0) {
    data.spawnQueues.push({
      waveIndex,
      enemies: shuffled(chanceOfWave(world, waveIndex), listed),
      nextTick: data.tick + toIntervalTicks(wave.spawnInterval),
    });
  }
  const least = data.wavesBegun >= level.waves.length ? SHORTEST_ENDLESS_INTERVAL_SECONDS : 0;
  const due = data.settings.waves !== 'manual' && hasMoreWaves(world);
  const interval = Math.max(wave.nextWaveInterval, least) * boonFactor(world, 'waveInterval');
  data.nextWaveTick = due ? data.tick + toTicks(interval) : null;
  for (const { seat } of world.entities.query(Commanders))
    awardCredits(world, { seat, amount: wave.reward, cause: 'reward' });
  world.events.emit('wave', { index: waveIndex });
}

/** Begins the next wave now, and pays everyone for the wait that they give up. */
export function callWaveEarly(world: World): void {
  const { tick, nextWaveTick } = world.data;
  const skippedSeconds = toSeconds(Math.max((nextWaveTick ?? tick) - tick, 0));
  for (const player of world.entities.query(Commanders)) {
    addCredits(world, player, skippedSeconds * player.commander.income * world.rules.earlyWaveBonus);
  }
  countForChallenge(world, 'early_waves');
  beginWave(world);
}
