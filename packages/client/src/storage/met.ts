import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import { inPack } from './pack-scope.ts';
import { stored } from './stored.ts';

/** A `card` is the introduction of an enemy or a class, once it has been read. */
type MetKind = 'enemy' | 'class' | 'boon' | 'card';

/** What this player has come across, as `kind/id`. */
const met = stored<string[]>('met', [], { accepts: Array.isArray });

export function hasMet(kind: MetKind, id: string, packId: string = DEFAULT_PACK_ID): boolean {
  return met.value.includes(inPack(packId, `${kind}/${id}`));
}

export function recordMet(kind: MetKind, ids: Iterable<string>, packId: string = DEFAULT_PACK_ID): void {
  const all = new Set([...met.peek(), ...Array.from(ids, (id) => inPack(packId, `${kind}/${id}`))]);
  if (all.size > met.peek().length) met.value = [...all];
}
