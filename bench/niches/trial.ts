import { required, type Pack, type UnitClass } from '@holdline/shared/content/pack';
import { unitWorth } from '@holdline/shared/rules/cost';
import { commanderAt } from '../../packages/server/src/sim/party.ts';
import type { Situation } from './situations.ts';
import { arenaFor, skirmish, TIERS, type Arena, type Post, type Tier } from './skirmish.ts';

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

/** Higher is better. */
function resultOf(arena: Arena, { ground, isForCredits }: Situation, extra: Post[]): number {
  const { world, loss } = skirmish(arena, [...ground.line, ...extra], { playsOn: isForCredits });
  return isForCredits ? (commanderAt(world, 0)?.attributes.Credits.value ?? 0) : -loss;
}

/** What a candidate adds to the line's result, for each credit that it costs. Undefined if it has no spot there. */
export type Scorer = (situation: Situation, candidate: Candidate) => number | undefined;

/** It plays each trial once, when first asked. */
export function scorerFor(pack: Pack): Scorer {
  const trials = new Map<string, { arena: Arena; alone: number; scores: Map<string, number> }>();
  return (situation, { unitClass: { id, type }, tier, credits }) => {
    const spot = situation.ground[type];
    if (!spot) return undefined;
    const key = `${tier} ${situation.name}`;
    let trial = trials.get(key);
    if (!trial) {
      const arena = arenaFor(pack, situation.wave, tier, situation.ground.line.length + 1);
      trials.set(key, (trial = { arena, alone: resultOf(arena, situation, []), scores: new Map() }));
    }
    const { arena, alone, scores } = trial;
    const score = scores.get(id) ?? (resultOf(arena, situation, [{ class: id, ...spot }]) - alone) / credits;
    scores.set(id, score);
    return score;
  };
}
