import { stored } from './stored.ts';

const MAX_KEPT = 50;

/** What makes somebody a tournament's organiser. */
export interface Credentials {
  id: string;
  key: string;
}

export interface OwnTournament extends Credentials {
  /** Empty until the server has accepted the key. */
  title: string;
}

const isOwnTournament = (entry: Partial<OwnTournament> | null): boolean =>
  [entry?.id, entry?.key, entry?.title].every((field) => typeof field === 'string');

/** Those that this browser organises, the newest first. */
export const ownTournaments = stored<OwnTournament[]>('tournaments', [], {
  accepts: (found) => Array.isArray(found) && found.every(isOwnTournament),
});

export function ownTournament(id: string): OwnTournament | undefined {
  return ownTournaments.value.find((own) => own.id === id);
}

/** A key never changes, so a link that is cut short can't replace one that has worked. */
export function rememberTournament({ id, key, title }: OwnTournament): void {
  if (ownTournament(id)?.title) return;
  const others = ownTournaments.peek().filter((own) => own.id !== id);
  ownTournaments.value = [{ id, key, title }, ...others].slice(0, MAX_KEPT);
}

export function forgetTournament(id: string): void {
  ownTournaments.value = ownTournaments.peek().filter((own) => own.id !== id);
}
