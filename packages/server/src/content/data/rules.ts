import { DEFAULT_RULES, MAX_PLAYERS, MAX_RARITY } from '@holdline/shared/content/rules';
import type { Curve, Rules, Scaling } from '@holdline/shared/content/rules';
import { z } from 'zod';
import type { Report } from '../reading/report.ts';
import { amount, factor, later, positiveFactor, positivePixels } from '@holdline/shared/content/fields';
import { heroRuleFields, toHeroRules } from './hero-rules.ts';

const LIST_FORM = 'A list starts at 1, and its last entry repeats.';

const term = z.number().min(-1000).max(1000);
const line = z.object({
  base: term.describe('The factor for level or rarity n is "base" + "step" × n.'),
  step: term.describe('What each level or rarity adds to the factor.'),
});
const curve = z
  .union([line.partial(), z.array(factor).min(1).max(1000)], {
    error: 'must be {"base": …, "step": …} or a list of factors from 0 to 1,000.',
  })
  .optional();
const scaling = z
  .object({
    enemy_hp: positiveFactor.describe("Multiplies enemies' HP."),
    enemy_atk: factor.describe("Multiplies enemies' attack power."),
    income: factor.describe("Multiplies each player's income."),
  })
  .partial();
type ScalingEntry = z.output<typeof scaling>;

function toEntry({ enemyHp, enemyAtk, income }: Scaling): ScalingEntry {
  return { enemy_hp: enemyHp, enemy_atk: enemyAtk, income };
}

/** Shows a default to editors and in the reference, but does not apply it. `toRules` does that, key by key. */
function withShownDefault<Schema extends z.ZodType>(
  schema: Schema,
  value: z.input<Schema>,
  description: string,
): Schema {
  return schema.meta({ default: value, description });
}

export const rulesSchema = z.object({
  unit_radius: positivePixels.default(DEFAULT_RULES.unitRadius).describe('Added to every range.'),
  block_radius: positivePixels.default(DEFAULT_RULES.blockRadius).describe('How near a blocker catches an enemy.'),
  home_hp: z
    .int()
    .min(1)
    .max(1e6)
    .default(DEFAULT_RULES.homeHp)
    .describe('The keep\'s HP. A leak costs the enemy\'s "lives".'),
  starting_credits: amount.default(DEFAULT_RULES.startingCredits).describe("Each player's first credits."),
  income: amount.default(DEFAULT_RULES.income).describe("Each player's credits a second."),
  refund: z
    .number()
    .min(0)
    .max(1)
    .default(DEFAULT_RULES.refund)
    .describe('The share of the placing cost that a retreat gives back.'),
  max_level: z.int().min(1).max(100).default(DEFAULT_RULES.maxLevel).describe('The highest level that upgrades reach.'),
  stats_by_level: withShownDefault(
    curve,
    DEFAULT_RULES.statsByLevel,
    `Multiplies "hp", "atk" and "def" by level. ${LIST_FORM}`,
  ),
  stats_by_rarity: withShownDefault(
    curve,
    DEFAULT_RULES.statsByRarity,
    `Multiplies "hp", "atk" and "def" by rarity. ${LIST_FORM}`,
  ),
  cost_by_level: withShownDefault(
    curve,
    DEFAULT_RULES.costByLevel,
    `Multiplies an upgrade's cost, by the level being bought. ${LIST_FORM}`,
  ),
  cost_by_rarity: withShownDefault(curve, DEFAULT_RULES.costByRarity, `Multiplies cost by rarity. ${LIST_FORM}`),
  rage_per_damage_dealt: factor.default(DEFAULT_RULES.ragePerDamageDealt).describe('Rage for each HP dealt.'),
  rage_per_damage_taken: factor.default(DEFAULT_RULES.ragePerDamageTaken).describe('Rage for each HP lost.'),
  early_wave_bonus: factor
    .default(DEFAULT_RULES.earlyWaveBonus)
    .describe("The share of the skipped wait's income that calling a wave early pays."),
  endless_growth: factor.default(DEFAULT_RULES.endlessGrowth).describe('How much stronger each endless wave is.'),
  difficulty: z
    .object({
      easy: withShownDefault(scaling, toEntry(DEFAULT_RULES.difficulty.easy), 'Factors for Easy.'),
      normal: withShownDefault(scaling, toEntry(DEFAULT_RULES.difficulty.normal), 'Factors for Normal.'),
      hard: withShownDefault(scaling, toEntry(DEFAULT_RULES.difficulty.hard), 'Factors for Hard.'),
    })
    .partial()
    .default({})
    .describe('Factors for each difficulty.'),
  party: withShownDefault(
    z.array(scaling).max(MAX_PLAYERS).optional(),
    DEFAULT_RULES.party.map(toEntry),
    'Factors for a party of one, two, three and four players.',
  ),
  hard_hp_per_teammate: later(
    factor
      .default(0)
      .describe('On Hard, the share that each player after the first adds to enemies\' HP, on top of "party".'),
  ),
  ...heroRuleFields,
});
type RulesEntry = z.output<typeof rulesSchema>;

function toScaling(entry: ScalingEntry | undefined, defaults: Scaling): Scaling {
  return {
    enemyHp: entry?.enemy_hp ?? defaults.enemyHp,
    enemyAtk: entry?.enemy_atk ?? defaults.enemyAtk,
    income: entry?.income ?? defaults.income,
  };
}

export function toRules(entry: RulesEntry, report: Report): Rules {
  const toCurve = (key: keyof RulesEntry & `${string}_by_${string}`, defaults: Curve): Curve => {
    const given = entry[key];
    const merged = Array.isArray(given) ? given : given ? { ...defaults, ...given } : defaults;
    const last = key.endsWith('level') ? entry.max_level : MAX_RARITY;
    const lowest = Math.min(...(Array.isArray(merged) ? merged : [1, last].map((n) => merged.base + merged.step * n)));
    if (lowest < 0 || (lowest === 0 && key.startsWith('stats')))
      report.at(key).error(`falls to ${Number(lowest.toFixed(3))} between 1 and ${last}. Keep it above 0.`);
    // Enemies and scenarios can go past `max_level`, where a falling line would reach 0.
    else if (key === 'stats_by_level' && !Array.isArray(merged) && merged.step < 0)
      report.at(key).error('has a negative step, so high levels would have no HP. Give a list of factors instead.');
    return merged;
  };
  return {
    unitRadius: entry.unit_radius,
    blockRadius: entry.block_radius,
    homeHp: entry.home_hp,
    startingCredits: entry.starting_credits,
    income: entry.income,
    refund: entry.refund,
    maxLevel: entry.max_level,
    statsByLevel: toCurve('stats_by_level', DEFAULT_RULES.statsByLevel),
    statsByRarity: toCurve('stats_by_rarity', DEFAULT_RULES.statsByRarity),
    costByLevel: toCurve('cost_by_level', DEFAULT_RULES.costByLevel),
    costByRarity: toCurve('cost_by_rarity', DEFAULT_RULES.costByRarity),
    ragePerDamageDealt: entry.rage_per_damage_dealt,
    ragePerDamageTaken: entry.rage_per_damage_taken,
    earlyWaveBonus: entry.early_wave_bonus,
    endlessGrowth: entry.endless_growth,
    difficulty: {
      easy: toScaling(entry.difficulty.easy, DEFAULT_RULES.difficulty.easy),
      normal: toScaling(entry.difficulty.normal, DEFAULT_RULES.difficulty.normal),
      hard: toScaling(entry.difficulty.hard, DEFAULT_RULES.difficulty.hard),
    },
    party: DEFAULT_RULES.party.map((defaults, index) => toScaling(entry.party?.[index], defaults)),
    ...(entry.hard_hp_per_teammate > 0 && { hardHpPerTeammate: entry.hard_hp_per_teammate }),
    hero: toHeroRules(entry),
  };
}
