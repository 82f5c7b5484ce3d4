import { stored } from './stored.ts';

/** A `card` is the introduction of an enemy or a class, once it has been read. */
type MetKind = 'enemy' | 'class' | 'boon' | 'card';

/** What this player has come across, as `kind/id`. */
const met = stored<string[]>('met', [], { accepts: Array.isArray });

export function hasMet(kind: MetKind, id: string): boolean {
  return met.value.includes(`${kind}/${id}`);
}

export function recordMet(kind: MetKind, ids: Iterable<string>): void {
  const all = new Set([...met.peek(), ...Array.from(ids, (id) => `${kind}/${id}`)]);
  if (all.size > met.peek().length) met.value = [...all];
}
