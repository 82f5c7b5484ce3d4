import type { Boon } from '@holdline/shared/content/boon';
import { required } from '@holdline/shared/content/pack';
import { Commanders } from './queries.ts';
import type { World } from './world.ts';

// Which boons and twist are in force. `actions/statuses/boon-statuses.ts` puts their statuses on figures.

/** A seat's own boons and the twist. Without a seat, the whole party's and the twist. */
export function boonsOf({ data, pack, entities }: World, seat?: number): Boon[] {
  const { stage } = data.settings;
  if (!stage) return [];
  const seats = seat === undefined ? [...entities.query(Commanders)].map((player) => player.seat) : [seat];
  const ids = new Set([stage.twist, ...seats.flatMap((index) => stage.boons[index] ?? [])]);
  return [...ids].filter(Boolean).map((id) => required(pack.boons, id));
}

export function boonFactor(world: World, key: 'income' | 'bounty' | 'enemyHp' | 'waveInterval', seat?: number): number {
  return boonsOf(world, seat).reduce((factor, boon) => factor * boon[key], 1);
}

export function boonCredits(world: World, seat: number): number {
  return boonsOf(world, seat).reduce((sum, { credits }) => sum + credits, 0);
}
