import { createHash } from 'node:crypto';
import type { Identity } from '../match/people.ts';

const hashed = (kind: string, text?: string | null): string =>
  text ? createHash('sha256').update(`holdline ${kind} ${text}`).digest('base64url').slice(0, 12) : '';

/** Only hashes leave this function, so no room, save or page ever has an address. */
export function identityOf(address: string | null, device: string | undefined): Identity {
  return { device: hashed('device', device), address: hashed('address', address) };
}
