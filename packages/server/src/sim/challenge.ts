import type { ChallengeCount } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { ActionTag } from '@holdline/shared/rules/tags';
import { toSeconds } from '@holdline/shared/rules/time';
import type { Instigator } from './entity.ts';
import type { Events, Listeners } from './events.ts';
import type { World } from './world.ts';

// Counts what the level's challenge asks about, and nothing else.

const UNIT_COMMANDS: Record<string, ChallengeCount> = {
  [ActionTag.Upgrade]: 'upgrades',
  [ActionTag.Promote]: 'promotions',
  [ActionTag.Retreat]: 'retreats',
};

export function countForChallenge({ level, data }: World, what: ChallengeCount | undefined, unit?: Instigator): void {
  const { challenge } = level;
  if (!challenge || challenge.count !== what) return;
  if (challenge.classes?.includes(unit?.blueprint ?? '') ?? true) data.challengeCount++;
}

export function challengeCountOf({ level, data }: World): number {
  return level.challenge?.count === 'seconds' ? Math.floor(toSeconds(data.tick)) : data.challengeCount;
}

function onSpawn({ pawn }: Events['spawn'], world: World): void {
  if (pawn.spot !== undefined) countForChallenge(world, 'placed', pawn);
}

function onRemoved({ pawn, removal }: Events['removed'], world: World): void {
  if (removal === 'down') countForChallenge(world, 'falls');
  else if (removal === 'death' && pawn.spot !== undefined) countForChallenge(world, 'lost', pawn);
}

function onStart({ owner, action }: Events['start'], world: World): void {
  if (owner.spot !== undefined) countForChallenge(world, lookup(UNIT_COMMANDS, action), owner);
}

/** A power counts as it takes effect, so one that is cancelled doesn't. */
function onAbility({ action }: Events['ability'], world: World): void {
  if (world.level.challenge?.count !== 'powers') return;
  if (Object.values(world.pack.powers).some(({ tag }) => tag === action)) countForChallenge(world, 'powers');
}

function onWounded({ source, target, isFatal }: Events['wounded'], world: World): void {
  if (isFatal && target.enemy && source.seat >= 0 && lookup(world.pack.heroes, source.blueprint))
    countForChallenge(world, 'hero_kills');
}

function onInterrupt({ owner }: Events['interrupt'], world: World): void {
  if (owner.enemy) countForChallenge(world, 'interrupts');
}

export const CHALLENGE: Listeners = {
  spawn: [onSpawn],
  removed: [onRemoved],
  start: [onStart],
  ability: [onAbility],
  wounded: [onWounded],
  interrupt: [onInterrupt],
};
