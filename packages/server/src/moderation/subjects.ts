import { isSameBrowser, type Identity, type Person } from '../match/people.ts';
import type { OnlinePerson } from './nodes.ts';
import type { Operator } from './operator.ts';

/** Somebody in a live match, or the subject of a report, who may have left. */
export type Target = { code: string; person: string } | { report: string };

export async function findSubject({ reports, directory }: Operator, target: Target): Promise<Person | null> {
  if ('report' in target) return reports.get(target.report)?.subject ?? null;
  if (!(await directory.summaries()).some(({ listing }) => listing.code === target.code)) return null;
  return (await directory.people(target.code)).find(({ id }) => id === target.person) ?? null;
}

/** A spectator's id changes with each connection, and a player's with each party. Their browser's does not. */
export function isSamePerson(a: Person, b: Person): boolean {
  return a.id === b.id || isSameBrowser(a.identity, b.identity);
}

/** Gives a function that counts the other people online at somebody's address. Two tabs of a browser count once. */
export function addressSharing(online: OnlinePerson[]): (person: Person) => number {
  const keyOf = ({ id, identity }: Person): string => identity.device || id;
  const byAddress = new Map<Identity['address'], Set<string>>();
  for (const person of online) {
    const { address } = person.identity;
    if (address && person.connected) byAddress.set(address, (byAddress.get(address) ?? new Set()).add(keyOf(person)));
  }
  return (person) => {
    const there = byAddress.get(person.identity.address);
    return there ? there.size - Number(there.has(keyOf(person))) : 0;
  };
}
