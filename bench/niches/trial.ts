import { levelOf, required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { statFactor, unitWorth } from '@holdline/shared/rules/cost';
import { toSeconds, toTicks } from '@holdline/shared/rules/time';
import { spawnDefender } from '../../packages/server/src/sim/prefabs/defender.ts';
import { spawnEnemy } from '../../packages/server/src/sim/prefabs/enemy.ts';
import { commanderAt } from '../../packages/server/src/sim/party.ts';
import { healthShareOf } from '../../packages/server/src/sim/pawns.ts';
import { Enemies, type Pawn } from '../../packages/server/src/sim/queries.ts';
import { createStage } from '../../packages/server/src/sim/scenario/run-scenario.ts';
import { step } from '../../packages/server/src/sim/step.ts';
import { ROAD_LENGTH, type Situation } from './situations.ts';

/** Classes are tried as in the middle of a level, and promotions as at its end. `hp` is a wave's, for each defender. */
const TIERS = {
  class: { unitLevel: 3, enemyLevel: 2, hp: 5000 },
  promotion: { unitLevel: 4, enemyLevel: 3, hp: 11_000 },
};
export type Tier = keyof typeof TIERS;

const SPAWN_SECONDS = 16;
/** By then the next wave has come. */
const SECONDS = 45;
/** Wounds last into the next wave, so all of a defender's HP counts as this much of the HP that a wave has for it. */
const WOUND_SHARE = 0.4;

export interface Candidate {
  unitClass: UnitClass;
  tier: Tier;
  /** All that it costs to have it at its tier's level. */
  credits: number;
}

export function candidatesOf({ classes, rules }: Pack): Candidate[] {
  const bases = Object.values(classes).filter(({ buyable }) => buyable);
  const worth = (base: UnitClass, tier: Tier): number => unitWorth(rules, base, TIERS[tier].unitLevel, 1);
  return [
    ...bases.map((unitClass): Candidate => ({ unitClass, tier: 'class', credits: worth(unitClass, 'class') })),
    ...bases.flatMap((base) =>
      base.promotions.map((id): Candidate => {
        const unitClass = required(classes, id);
        return { unitClass, tier: 'promotion', credits: worth(base, 'promotion') + unitClass.cost };
      }),
    ),
  ];
}

/** The pack on the straight road. A light wave gets more HP, as for a party, so that no candidate runs out of work. */
function stagePack(pack: Pack, { wave, ground }: Situation, tier: Tier): Pack {
  const { enemyLevel, hp } = TIERS[tier];
  const sent = Object.entries(wave).reduce((sum, [id, count]) => sum + count * required(pack.enemies, id).hp, 0);
  const factor = Math.max((hp * (ground.line.length + 1)) / (sent * statFactor(pack.rules, enemyLevel, 1)), 1);
  const waypoints = [
    { id: 1, x: 0, y: 0, next: [2] },
    { id: 2, x: ROAD_LENGTH, y: 0, next: [] },
  ];
  const bounds = { x: 0, y: -200, width: ROAD_LENGTH, height: 900 };
  return {
    ...pack,
    enemies: Object.fromEntries(
      Object.entries(pack.enemies).map(([id, enemy]) => [id, { ...enemy, hp: enemy.hp * factor, bounty: 0 }]),
    ),
    levels: [{ ...levelOf(pack, 1), waypoints, starts: [1], spots: [], bounds }],
  };
}

/** When each enemy comes, latest first. */
function arrivalsOf({ wave }: Situation): { id: string; tick: number }[] {
  return Object.entries(wave)
    .flatMap(([id, count]) =>
      Array.from({ length: count }, (_, index) => ({ id, tick: toTicks((SPAWN_SECONDS * index) / count) })),
    )
    .sort((a, b) => b.tick - a.tick);
}

/** Returns the credits that were earned, or else the loss, negated: the HP that got through or still stands, and the defenders' wounds. */
function play(pack: Pack, situation: Situation, tier: Tier, extra: Situation['ground']['line']): number {
  const { unitLevel, enemyLevel, hp } = TIERS[tier];
  const { world } = createStage(pack, { level: 1, seed: 1, seconds: SECONDS, waves: false, steps: [] });
  const units = [...situation.ground.line, ...extra].map((post) =>
    spawnDefender(world, post.class, post, { seat: 0, level: unitLevel, autoSkill: true }),
  );

  // A boss calls its guard as it weakens, which must not count against whoever hurts it.
  const boss = Object.keys(situation.wave).find((id) => required(pack.enemies, id).boss);
  const hpOf = (enemy: Pawn): number => (boss && enemy.blueprint !== boss ? 0 : enemy.attributes.Health.value);
  let loss = 0;
  world.events.on('removed', ({ pawn, removal }) => {
    if (removal === 'leak') loss += hpOf(pawn);
  });
  const arrivals = arrivalsOf(situation);
  const isBusy = (): boolean => situation.isForCredits || arrivals.length + world.entities.count(Enemies) > 0;
  while (toSeconds(world.data.tick) < SECONDS && isBusy()) {
    for (let next = arrivals.at(-1); next && next.tick <= world.data.tick; next = arrivals.at(-1)) {
      arrivals.pop();
      spawnEnemy(world, next.id, { level: enemyLevel });
    }
    step(world);
  }
  if (situation.isForCredits) return commanderAt(world, 0)?.attributes.Credits.value ?? 0;
  for (const enemy of world.entities.query(Enemies)) loss += hpOf(enemy);
  for (const unit of units) loss += (1 - healthShareOf(unit)) * WOUND_SHARE * hp;
  return -loss;
}

/** What a candidate adds to the line's result, for each credit that it costs. Undefined if it has no spot there. */
export type Scorer = (situation: Situation, candidate: Candidate) => number | undefined;

/** It plays each trial once, when first asked. */
export function scorerFor(pack: Pack): Scorer {
  const stages = new Map<string, { pack: Pack; alone: number; scores: Map<string, number> }>();
  return (situation, { unitClass: { id, type }, tier, credits }) => {
    const spot = situation.ground[type];
    if (!spot) return undefined;
    const key = `${tier} ${situation.name}`;
    let stage = stages.get(key);
    if (!stage) {
      const staged = stagePack(pack, situation, tier);
      stages.set(key, (stage = { pack: staged, alone: play(staged, situation, tier, []), scores: new Map() }));
    }
    const score =
      stage.scores.get(id) ?? (play(stage.pack, situation, tier, [{ class: id, ...spot }]) - stage.alone) / credits;
    stage.scores.set(id, score);
    return score;
  };
}
