import { stored } from './stored.ts';

export const MAX_INVITES = 100;

type Entry = [code: string, invite: string];

function isEntry(entry: unknown): boolean {
  return Array.isArray(entry) && typeof entry[0] === 'string' && typeof entry[1] === 'string';
}

/** The secrets of guarded matches, newest first. They are kept apart from the seats, since one outlasts its seat. */
const invites = stored<Entry[]>('invites', [], { accepts: (found) => found.every(isEntry) });

export function inviteFor(code: string): string | undefined {
  return invites.value.find((entry) => entry[0] === code)?.[1];
}

function allBut(code: string): Entry[] {
  return invites.peek().filter((entry) => entry[0] !== code);
}

export function rememberInvite(code: string, invite: string): void {
  invites.value = [[code, invite] satisfies Entry, ...allBut(code)].slice(0, MAX_INVITES);
}

export function forgetInvite(code: string): void {
  invites.value = allBut(code);
}

/** A party keeps its invite in a rematch, and in a run's next stage. */
export function carryInvite(code: string, nextCode: string): void {
  const invite = inviteFor(code);
  if (invite && !inviteFor(nextCode)) rememberInvite(nextCode, invite);
}
