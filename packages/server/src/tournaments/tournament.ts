import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { TournamentGame } from '@holdline/shared/protocol/tournament';

export interface Team {
  name: string;
  code: string;
}

/** What is stored of a tournament. It has neither the key nor the invites, which follow from the key. */
export interface Tournament {
  id: string;
  keyHash: string;
  title: string;
  game: TournamentGame;
  seed: number;
  delay: number;
  teams: Team[];
  /** These two are milliseconds since 1970. */
  startedAt: number | null;
  expiresAt: number;
}

export const ID_PATTERN = /^[0-9a-f]{20}$/;

// Hexadecimal, because chat apps read `_` and `-` in a link as formatting.
export const newId = (): string => randomBytes(10).toString('hex');
export const newKey = (): string => randomBytes(16).toString('hex');

export const hashOfKey = (key: string): string => createHash('sha256').update(key).digest('hex');

/** `team` is an index in `teams`. One invite tells nothing of the key or of another. */
export function inviteOf(key: string, team: number): string {
  return createHmac('sha256', key).update(`invite ${team}`).digest('hex').slice(0, 24);
}
