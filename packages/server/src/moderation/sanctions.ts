import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '../durations.ts';
import { overlaps, type Identity } from '../match/people.ts';
import { Refused } from '../refused.ts';
import { SharedDocuments, type DocumentServices, type SharedEntry } from './shared-documents.ts';
import { timeSpan } from './time-span.ts';

export const MIN_SANCTION_MINUTES = 10;
export const MAX_SANCTION_MINUTES = 365 * 24 * 60;

export type SanctionKind = 'mute' | 'ban';

export interface Sanction extends SharedEntry {
  kind: SanctionKind;
  /** The name that they had at the time. */
  name: string;
  /** Only the parts that it covers. */
  identity: Identity;
  note: string;
  createdAt: number;
}

export type SanctionTerms = Pick<Sanction, 'kind' | 'name' | 'identity' | 'note'> & { minutes: number };

function isSameHolder(a: Identity, b: Identity): boolean {
  return a.device === b.device && (a.device !== '' || a.address === b.address);
}

/** The mutes and bans in force. */
export class Sanctions extends SharedDocuments<Sanction> {
  constructor(services: DocumentServices) {
    super('sanction', services);
  }

  ofKind(kind: SanctionKind): Sanction[] {
    return this.all().filter((sanction) => sanction.kind === kind);
  }

  /** Of several, the one that ends last. */
  against(identity: Identity, kind: SanctionKind): Sanction | undefined {
    return this.ofKind(kind)
      .filter((sanction) => overlaps(sanction.identity, identity))
      .sort((a, b) => b.expiresAt - a.expiresAt)[0];
  }

  /** Throws `Refused` for somebody who is banned. Clients read the time from the message. */
  admit(identity: Identity): void {
    const ban = this.against(identity, 'ban');
    if (!ban) return;
    const [left, end] = [timeSpan(ban.expiresAt - Date.now()), new Date(ban.expiresAt).toISOString()];
    throw new Refused('banned', `The operator has banned you from this server for another ${left}, until ${end}.`);
  }

  /** It replaces the person's earlier one of its kind, so that a form sent twice leaves one to lift. */
  async impose({ minutes, ...terms }: SanctionTerms): Promise<{ sanction: Sanction; isSaved: boolean }> {
    const createdAt = Date.now();
    const sanction = { ...terms, id: randomUUID(), createdAt, expiresAt: createdAt + minutes * MINUTE_MS };
    const earlier = this.ofKind(terms.kind).filter(({ identity }) => isSameHolder(identity, terms.identity));
    const writes = await Promise.all([this.put(sanction), ...earlier.map((replaced) => this.end(replaced))]);
    return { sanction, isSaved: writes.every(Boolean) };
  }
}
