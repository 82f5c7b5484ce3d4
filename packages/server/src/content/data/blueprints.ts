import type { Blueprint, EnemyClass, UnitClass } from '@holdline/shared/content/pack';
import { z } from 'zod';
import type { Assets } from '../reading/assets.ts';
import type { Report } from '../reading/report.ts';
import { amount, labelFields, offset, pixels, positiveAmount, reference, seconds, toLabels } from './fields.ts';
import { figureSchema, soundsField, toFigure } from './sprites.ts';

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
});

export const enemySchema = blueprintSchema.extend({
  speed: pixels.describe('Pixels a second.'),
  ranged: z.boolean().default(false).describe('True if it shoots at defenders in range.'),
  boss: z.boolean().default(false).describe('True to show it as a boss.'),
  actions: z.array(reference('enemyActions')).default([]).describe('Its actions.'),
});

function toBlueprint(id: string, entry: z.output<typeof blueprintSchema>, report: Report, assets: Assets): Blueprint {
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
    sprite: toFigure(entry, report, assets),
    sounds: entry.sounds,
  };
}

export function toUnit(id: string, entry: z.output<typeof unitSchema>, report: Report, assets: Assets): UnitClass {
  const isMelee = entry.type === 'melee';
  if (!isMelee && entry.block) report.at('block').warn('does nothing, as only melee units block. Set it to 0.');
  return {
    ...toBlueprint(id, entry, report, assets),
    type: isMelee ? 'melee' : 'ranged',
    healer: entry.healer,
    block: isMelee ? (entry.block ?? 1) : 0,
    cost: entry.cost,
    skill: entry.skill ?? null,
  };
}

export function toEnemy(id: string, entry: z.output<typeof enemySchema>, report: Report, assets: Assets): EnemyClass {
  const { speed, ranged, boss, actions } = entry;
  if (speed === 0)
    report.at('speed').warn('is 0, so a match cannot end while it stands out of reach. Give it a speed.');
  return { ...toBlueprint(id, entry, report, assets), speed, ranged, boss, actions };
}
