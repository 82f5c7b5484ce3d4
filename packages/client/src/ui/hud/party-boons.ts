import type { Boon } from '@holdline/shared/content/boon';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { MatchState } from '@holdline/shared/state/match-state';

/** A stage's twist and everybody's boons, each once. */
export function partyBoons(pack: Pack, { twist, players }: MatchState): Boon[] {
  const ids = new Set([twist, ...[...players.values()].flatMap(({ boons }) => [...boons])]);
  return [...ids].flatMap((id) => lookup(pack.boons, id) ?? []);
}
