import type { Level, Wave } from '@holdline/shared/content/level';
import { MAX_PLAYERS, MAX_RARITY, type Rules } from '@holdline/shared/content/rules';
import { z } from 'zod';
import { formatCount, LIMITS } from '../reading/limits.ts';
import type { Report } from '../reading/report.ts';
import type { LevelMap } from '../tiled/read-map.ts';
import {
  amount,
  labelFields,
  later,
  positiveFactor,
  reference,
  seconds,
  share,
  text,
  toLabels,
  toText,
} from '@holdline/shared/content/fields';
import { challengeSchema, toChallenge } from './challenges.ts';

const enemyLevel = z.int().min(1).max(1000);
const enemyRarity = z.int().min(1).max(MAX_RARITY);

const waveSchema = z.object({
  enemy_types: z
    .record(reference('enemies'), z.int().min(0))
    .describe('How many of each enemy. They come in shuffled order.'),
  spawn_interval: seconds.default(1).describe('Seconds between enemies.'),
  next_wave_interval: seconds.default(20).describe("Seconds from this wave's start to the next wave's."),
  starts: z
    .array(z.int())
    .min(1)
    .optional()
    .describe('The object ids of the starts that it uses. Default: all that are open.'),
  enemy_level: enemyLevel.optional().describe("The level of this wave's enemies. Default: the level's."),
  enemy_rarity: enemyRarity.optional().describe("The rarity of this wave's enemies. Default: the level's."),
  reward: later(amount.default(0).describe('Credits for each player as the wave begins.')),
});

export const levelSchema = z.object({
  ...labelFields,
  name: labelFields.name.describe('The name that players see. Default: Level and its number.'),
  extends: later(
    z
      .union([z.int(), z.string()])
      .optional()
      .describe("The number or name of another level. It has that one's keys, unless it gives its own."),
  ),
  map_path: reference('map').describe('Its Tiled map.'),
  prep_time: seconds.default(10).describe('Seconds before the first wave.'),
  starting_credits: amount.optional().describe("Each player's first credits. Default: as in rules.json."),
  home_hp: later(z.int().min(1).max(1e6).optional().describe("The keep's HP. Default: as in rules.json.")),
  classes: later(z.array(reference('classes')).min(1).optional().describe('The classes on offer. Default: all.')),
  tutorial: z.boolean().default(false).describe('True to offer first-time prompts here.'),
  act: later(text.optional().describe('The name of its act. Consecutive levels with the same one are shown together.')),
  pin: later(
    z
      .object({ x: share.describe('From the left, 0 to 1.'), y: share.describe('From the top, 0 to 1.') })
      .optional()
      .describe('Its place on the visual "campaign_map".'),
  ),
  challenge: later(challengeSchema.optional().describe('A win that meets it earns a fourth star.')),
  enemy_hp: later(
    z
      .union([positiveFactor, z.array(positiveFactor).min(1).max(MAX_PLAYERS)], {
        error: 'must be a number above 0, or a list of them for one to four players.',
      })
      .optional()
      .describe("Multiplies its enemies' HP, on top of rules.json. A list is for one to four players."),
  ),
  enemy_level: enemyLevel.default(1).describe('The level of its enemies.'),
  enemy_rarity: enemyRarity.default(1).describe('The rarity of its enemies.'),
  waves: z.array(waveSchema).min(1).max(LIMITS.wavesInLevel).describe('Its waves, in order.'),
});
type LevelEntry = z.output<typeof levelSchema>;

export function enemiesIn({ enemyTypes }: Pick<Wave, 'enemyTypes'>): number {
  return Object.values(enemyTypes).reduce((sum, enemies) => sum + enemies, 0);
}

/** `sealed` is the starts that open after this wave. */
function toWave(
  entry: z.output<typeof waveSchema>,
  level: LevelEntry,
  starts: number[],
  sealed: Set<number>,
  report: Report,
): Wave {
  // Sorted, so that the order of the keys in the file cannot change how the queue is shuffled.
  const enemyTypes = Object.fromEntries(
    Object.entries(entry.enemy_types)
      .filter(([, enemies]) => enemies > 0)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const enemies = enemiesIn({ enemyTypes });
  if (enemies === 0) report.at('enemy_types').warn('has no enemies. Add some, or remove the wave.');
  if (enemies > LIMITS.enemiesInWave)
    report
      .at('enemy_types')
      .error(
        `has ${formatCount(enemies)} enemies, over the limit of ${formatCount(LIMITS.enemiesInWave)} a wave. Split the wave.`,
      );
  for (const [index, id] of (entry.starts ?? []).entries())
    if (starts.length > 0 && !starts.includes(id))
      report.at('starts', index).error(`object ${id} is not a start of this map. Choose from ${starts.join(', ')}.`);
    else if (sealed.has(id))
      report
        .at('starts', index)
        .warn(`object ${id} is shown as sealed until a later wave. Remove it, or change its "opens_at_wave".`);
  return {
    enemyTypes,
    spawnInterval: entry.spawn_interval,
    nextWaveInterval: entry.next_wave_interval,
    enemyLevel: entry.enemy_level ?? level.enemy_level,
    enemyRarity: entry.enemy_rarity ?? level.enemy_rarity,
    reward: entry.reward,
    starts: starts.filter((id) => entry.starts?.includes(id) ?? !sealed.has(id)),
  };
}

export function toLevel(
  number: number,
  entry: LevelEntry,
  map: LevelMap | null,
  rules: Rules,
  report: Report,
): Level | null {
  const gates = map?.waypoints.filter(({ opensAtWave }) => opensAtWave) ?? [];
  const waves = entry.waves.map((wave, index) => {
    const sealed = new Set(gates.filter(({ opensAtWave = 1 }) => opensAtWave > index + 1).map(({ id }) => id));
    return toWave(wave, entry, map?.starts ?? [], sealed, report.at('waves', index));
  });
  const { act, pin, challenge, enemy_hp: enemyHp } = entry;
  return (
    map && {
      ...toLabels(entry, `Level ${number}`),
      prepTime: entry.prep_time,
      startingCredits: entry.starting_credits ?? rules.startingCredits,
      homeHp: entry.home_hp ?? rules.homeHp,
      classes: entry.classes ?? null,
      tutorial: entry.tutorial,
      ...(act && { act: toText(act) }),
      ...(pin && { pin }),
      ...(challenge && { challenge: toChallenge(challenge, report.at('challenge')) }),
      ...(enemyHp && { enemyHp: [enemyHp].flat() }),
      waves,
      ...map,
    }
  );
}

/** Gives a level a roster if it has none and some class comes later. `firstLevels` has each buyable class's first level. */
export function withRoster(level: Level, number: number, firstLevels: ReadonlyMap<string, number>): Level {
  const classes = [...firstLevels].flatMap(([id, first]) => (first <= number ? id : []));
  return level.classes || classes.length === firstLevels.size ? level : { ...level, classes };
}
