import type { Level, Point } from '@holdline/shared/content/level';
import type { Pack, UnitClass } from '@holdline/shared/content/pack';
import { attackVerbs } from '@holdline/shared/content/released-keys';
import { withIdleSteps } from '../../sim/actions/abilities/custom/pack-steps.ts';

/** The road runs along y = 0, and the class on trial stands at `POST_X`. */
const ROAD_PX = 380;
export const POST_X = 160;
const SHOOTER_REACH_PX = 70;

export interface Companion extends Point {
  unitClass: UnitClass;
}

/** Where trials are held: the pack with one straight road, and no income but what a class earns. */
export interface Ground {
  pack: Pack;
  /** Null if no class can attack. */
  companions: { blocker: Companion; shooter: Companion } | null;
}

/** A class with its numbers and nothing else, so that whatever happens to it is the doing of the class on trial. */
function plainCopy(model: UnitClass, fields: Partial<UnitClass>): UnitClass {
  const blow = { damageType: 'physical' as const, onHit: [] };
  const nothingElse = { skill: null, effects: [], actions: [], tags: [], lifetime: 0, res: 0 };
  return { ...model, ...nothingElse, ...blow, attack: attackVerbs(blow), priority: 'nearest', ...fields };
}

function companionsFrom({ rules, classes }: Pack): Ground['companions'] {
  const attackers = Object.values(classes)
    .filter(({ buyable, healer, atk }) => buyable && !healer && atk > 0)
    .sort((a, b) => a.atk - b.atk);
  const model = attackers[attackers.length >> 1];
  if (!model) return null;
  // No class can have these ids.
  const blocker = plainCopy(model, { id: '(blocker)', type: 'melee', block: 1, range: 0, hitsAir: false });
  const range = Math.max(SHOOTER_REACH_PX - rules.unitRadius, 0);
  const shooter = plainCopy(model, { id: '(shooter)', type: 'ranged', block: 0, range, hitsAir: true });
  // The shooter stands past the place where enemies are held, so that it fires at those on the open road.
  const shooterX = POST_X + SHOOTER_REACH_PX + 10 - rules.blockRadius;
  return {
    blocker: { unitClass: blocker, x: POST_X - 20, y: 0 },
    shooter: { unitClass: shooter, x: shooterX, y: 10 },
  };
}

function straightRoad(level: Level): Level {
  const starts = [1];
  const quiet = { spawnInterval: 0, nextWaveInterval: 0, enemyLevel: 1, enemyRarity: 1, reward: 0 };
  return {
    ...level,
    waves: [{ ...quiet, enemyTypes: {}, starts }],
    waypoints: [
      { id: 1, x: 0, y: 0, next: [2] },
      { id: 2, x: ROAD_PX, y: 0, next: [] },
    ],
    starts,
    spots: [],
    bounds: { x: 0, y: 0, width: ROAD_PX, height: 1 },
  };
}

export function buildGround(pack: Pack): Ground {
  const companions = companionsFrom(pack);
  const added = Object.values(companions ?? {}).map(({ unitClass }) => [unitClass.id, unitClass] as const);
  const enemies = Object.entries(pack.enemies).map(([id, enemy]) => [id, { ...enemy, bounty: 0 }] as const);
  return {
    companions,
    pack: {
      ...withIdleSteps(pack),
      rules: { ...pack.rules, income: 0 },
      classes: { ...pack.classes, ...Object.fromEntries(added) },
      enemies: Object.fromEntries(enemies),
      powers: {},
      teamCombos: {},
      levels: pack.levels.slice(0, 1).map(straightRoad),
    },
  };
}
