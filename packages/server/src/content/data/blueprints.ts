import type { Blueprint, EnemyClass, UnitClass } from '@holdline/shared/content/pack';
import { attackVerbs } from '@holdline/shared/content/released-keys';
import { DAMAGE_TYPES, PRIORITIES } from '@holdline/shared/content/steps';
import { z } from 'zod';
import type { Assets } from '../reading/assets.ts';
import type { Report } from '../reading/report.ts';
import {
  amount,
  labelFields,
  later,
  offset,
  pixels,
  positiveAmount,
  reference,
  seconds,
  share,
  text,
  toLabels,
  toText,
} from '@holdline/shared/content/fields';
import { figureSchema } from './sprite-schemas.ts';
import { soundsField, toFigure } from './sprites.ts';

const MAX_LEVEL_SHEETS = 20;

const actions = z.array(reference('enemyActions')).default([]).describe('Its actions.');

const blueprintSchema = z.object({
  ...labelFields,
  hp: positiveAmount.describe('Hit points at level 1 and rarity 1.'),
  atk: amount.describe("Attack power, or a healer's healing."),
  def: amount.describe('Defence. A blow deals its attack power less this, but at least a tenth of its attack power.'),
  range: pixels.describe('How far it attacks.'),
  atk_interval: seconds.describe('Seconds between attacks.'),
  projectile: reference('projectiles').optional().describe('What it fires.'),
  muzzle_x: offset.default(0).describe('Where projectiles leave, ahead of its feet.'),
  muzzle_y: offset.default(0).describe('Where projectiles leave, below its feet. A negative number is above them.'),
  cast_visual: reference('visuals').optional().describe('Played as a projectile attack begins.'),
  effects: z.array(reference('statuses')).default([]).describe('Statuses that it has from the start.'),
  on_hit: z.array(reference('statuses')).default([]).describe('Statuses that it gives to its victims.'),
  damage_type: later(
    z
      .enum(DAMAGE_TYPES)
      .default('physical')
      .describe('Its damage: "physical" meets "def", "magic" meets "res", and "pure" meets neither.'),
  ),
  res: later(share.default(0).describe('The share of magic damage that it resists.')),
  tags: later(z.array(reference('tag')).default([]).describe('Tags that it always has, such as "State.Flying".')),
  lifetime: later(seconds.default(0).describe('Seconds until it vanishes. 0 is never.')),
  priority: later(
    z
      .enum(PRIORITIES)
      .default('nearest')
      .describe('Whom it attacks. "first" and "last" go by the distance left to the keep, and the next two by HP now.'),
  ),
  sounds: soundsField,
  ...figureSchema.shape,
});

export const unitSchema = blueprintSchema.extend({
  type: z
    .enum(['melee', 'ranged', 'range'])
    .describe('The kind of spot that it stands on. "range" means the same as "ranged".'),
  healer: z.boolean().default(false).describe('True if it heals allies instead of attacking.'),
  block: z.int().min(0).max(100).optional().describe('How many enemies a melee unit holds. Default: 1.'),
  cost: amount.describe('Credits to place it at rarity 1.'),
  skill: reference('skills').optional().describe('Its skill.'),
  actions: later(actions.clone()),
  hits_air: later(z.boolean().optional().describe('True if its attacks reach flyers. Default: true if it is ranged.')),
  buyable: later(z.boolean().default(true).describe('False if it comes only by promotion or summoning.')),
  from_level: later(
    z.int().min(1).default(1).describe('The first level that offers it, unless a level lists its "classes".'),
  ),
  promotions: later(
    z
      .array(reference('classes'))
      .default([])
      .describe('The classes that it can become at "max_level", each for its own "cost".'),
  ),
  level_sheets: later(
    z
      .array(reference('picture'))
      .max(MAX_LEVEL_SHEETS)
      .default([])
      .describe('Pictures for level 2, 3 and so on, laid out like "sprite_sheet". The last one repeats.'),
  ),
});

export const enemySchema = blueprintSchema.extend({
  speed: pixels.describe('Pixels a second.'),
  ranged: z.boolean().default(false).describe('True if it shoots at defenders in range.'),
  boss: z.boolean().default(false).describe('True to show it as a boss.'),
  actions,
  bounty: later(amount.default(0).describe('Credits for its death, shared evenly by the party.')),
  lives: later(z.int().min(0).max(1e6).default(1).describe("The keep's HP that its leak costs.")),
  answers: later(
    z.array(reference('defenders')).default([]).describe('The classes and heroes that do well against it.'),
  ),
  advice: later(text.optional().describe('A sentence on how to beat it, for its card and for a lost match.')),
});

type CommonKeys = Omit<Blueprint, 'actions' | 'hitsAir'>;

function toBlueprint(id: string, entry: z.output<typeof blueprintSchema>, report: Report, assets: Assets): CommonKeys {
  return {
    id,
    ...toLabels(entry, id),
    hp: entry.hp,
    atk: entry.atk,
    def: entry.def,
    range: entry.range,
    atkInterval: entry.atk_interval,
    projectile: entry.projectile ?? null,
    muzzleX: entry.muzzle_x,
    muzzleY: entry.muzzle_y,
    castVisual: entry.cast_visual ?? null,
    effects: entry.effects,
    onHit: entry.on_hit,
    attack: attackVerbs({ damageType: entry.damage_type, onHit: entry.on_hit }),
    damageType: entry.damage_type,
    res: entry.res,
    tags: entry.tags,
    lifetime: entry.lifetime,
    priority: entry.priority,
    sprite: toFigure(entry, report, assets),
    sounds: entry.sounds,
  };
}

export function toUnit(id: string, entry: z.output<typeof unitSchema>, report: Report, assets: Assets): UnitClass {
  const isMelee = entry.type === 'melee';
  if (!isMelee && entry.block) report.at('block').warn('does nothing, as only melee units block. Set it to 0.');
  const levelImages = entry.level_sheets.map((path, index) =>
    assets.add('picture', path, '', report.at('level_sheets', index)),
  );
  if (levelImages.length > 0 && !entry.sprite_sheet)
    report.at('level_sheets').warn('does nothing without "sprite_sheet". Remove it.');
  return {
    ...toBlueprint(id, entry, report, assets),
    type: isMelee ? 'melee' : 'ranged',
    healer: entry.healer,
    block: isMelee ? (entry.block ?? 1) : 0,
    cost: entry.cost,
    skill: entry.skill ?? null,
    actions: entry.actions,
    hitsAir: entry.hits_air ?? !isMelee,
    buyable: entry.buyable,
    promotions: entry.promotions,
    ...(levelImages.length > 0 && entry.sprite_sheet && { levelImages }),
  };
}

export function toEnemy(id: string, entry: z.output<typeof enemySchema>, report: Report, assets: Assets): EnemyClass {
  const { speed, ranged, boss, actions, bounty, lives, answers, advice } = entry;
  if (speed === 0)
    report.at('speed').warn('is 0, so a match cannot end while it stands out of reach. Give it a speed.');
  return {
    ...toBlueprint(id, entry, report, assets),
    ...{ speed, ranged, boss, actions, bounty, lives },
    hitsAir: ranged,
    ...(answers.length > 0 && { answers }),
    ...(advice && { advice: toText(advice) }),
  };
}
