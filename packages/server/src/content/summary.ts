import type { Level } from '@holdline/shared/content/level';
import { localText } from '@holdline/shared/content/text';
import { enemiesIn } from './data/levels.ts';
import type { CheckedPack } from './load-pack.ts';
import { formatCount, LIMITS } from './reading/limits.ts';
import { routeLengths } from './tiled/route-graph.ts';

export interface LevelSummary {
  name: string;
  waypoints: number;
  starts: number;
  meleeSpots: number;
  rangedSpots: number;
  enemies: number;
  /** Pixels, to one decimal place, ascending. */
  routeLengths: number[];
}

/** What `holdline check --json` prints. */
export interface PackSummary {
  ok: boolean;
  errors: string[];
  warnings: string[];
  levels: LevelSummary[];
}

function summariseLevel(level: Level, lengths: number[]): LevelSummary {
  return {
    name: localText(level.name),
    waypoints: level.waypoints.length,
    starts: level.starts.length,
    meleeSpots: level.spots.filter(({ kind }) => kind === 'melee').length,
    rangedSpots: level.spots.filter(({ kind }) => kind === 'ranged').length,
    enemies: level.waves.reduce((sum, wave) => sum + enemiesIn(wave), 0),
    routeLengths: lengths.map((length) => Math.round(length * 10) / 10),
  };
}

export function summarise({ loaded, errors, warnings }: CheckedPack): PackSummary {
  const summary: PackSummary = { ok: loaded !== null, errors, warnings: [...warnings], levels: [] };
  for (const [index, level] of (loaded?.pack.levels ?? []).entries()) {
    const lengths = routeLengths(level, LIMITS.routesListed + 1);
    if (lengths.length > LIMITS.routesListed)
      summary.warnings.push(
        `level ${index + 1}: its forks make more routes than the limit of ${formatCount(LIMITS.routesListed)} listed, so only the shortest are. Enemies take them all.`,
      );
    summary.levels.push(summariseLevel(level, lengths.slice(0, LIMITS.routesListed)));
  }
  return summary;
}
