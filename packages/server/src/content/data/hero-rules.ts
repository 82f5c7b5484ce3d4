import { amount, later, pixels, positiveFactor, seconds } from '@holdline/shared/content/fields';
import { DEFAULT_RULES, type HeroRules } from '@holdline/shared/content/rules';
import { z } from 'zod';

const defaults = DEFAULT_RULES.hero;
const MAX_LEVELS = 100;
const positiveSeconds = seconds.positive();

/** The keys of `rules.json` that only heroes use. */
export const heroRuleFields = {
  hero_level_kills: later(
    z
      .array(amount)
      .max(MAX_LEVELS)
      .default(defaults.levelKills)
      .describe("The party's kills at which heroes reach level 2, level 3 and so on."),
  ),
  hero_stats_by_level: later(
    z
      .array(positiveFactor)
      .min(1)
      .max(MAX_LEVELS)
      .default(defaults.statsByLevel)
      .describe('Multiplies a hero\'s "hp", "atk" and "def", from level 1. The last entry repeats.'),
  ),
  sprint_factor: later(positiveFactor.default(defaults.sprintFactor).describe("Multiplies a sprinting hero's speed.")),
  sprint_time: later(positiveSeconds.default(defaults.sprintTime).describe('Seconds that a rested hero can sprint.')),
  sprint_rest: later(
    positiveSeconds.default(defaults.sprintRest).describe('Seconds that it takes to get all of "sprint_time" back.'),
  ),
  dash_distance: later(pixels.positive().default(defaults.dashDistance).describe("How far a hero's dash goes.")),
  dash_time: later(positiveSeconds.default(defaults.dashTime).describe('Seconds that a dash takes.')),
  dash_cooldown: later(seconds.default(defaults.dashCooldown).describe('Seconds from one dash to the next.')),
  rescue_radius: later(
    pixels.default(defaults.rescueRadius).describe('How near a hero must stand to raise one that is down.'),
  ),
  rescue_time: later(seconds.default(defaults.rescueTime).describe('Seconds that it must stand there.')),
  rescue_hp: later(
    z.number().min(0.01).max(1).default(defaults.rescueHp).describe('The share of its HP that a raised hero has.'),
  ),
};

export function toHeroRules(entry: z.output<z.ZodObject<typeof heroRuleFields>>): HeroRules {
  return {
    levelKills: entry.hero_level_kills.toSorted((a, b) => a - b),
    statsByLevel: entry.hero_stats_by_level,
    sprintFactor: entry.sprint_factor,
    sprintTime: entry.sprint_time,
    sprintRest: entry.sprint_rest,
    dashDistance: entry.dash_distance,
    dashTime: entry.dash_time,
    dashCooldown: entry.dash_cooldown,
    rescueRadius: entry.rescue_radius,
    rescueTime: entry.rescue_time,
    rescueHp: entry.rescue_hp,
  };
}
