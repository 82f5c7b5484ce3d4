import type { Messages } from '@holdline/shared/protocol/messages';
import type { Spectator } from '@holdline/shared/protocol/requests';
import { isFoundBy } from '../../strings/search.ts';
import { t } from '../../strings/t.ts';

type Line = Messages['chat'];

/** Somebody who can be muted or reported. The state doesn't give a player's `sender`, so it is unknown until they speak. */
export type Subject = { name: string } & ({ sender: string; seat?: undefined } | { seat: number; sender?: undefined });

function shownName(name: string): string {
  return name || t('people.unnamed');
}

export function speakerOf({ name, sender }: Line): Subject {
  return { name: shownName(name), sender };
}

export function spectatorOf({ name, id }: Spectator): Subject {
  return { name: shownName(name), sender: id };
}

/** `lastLines` has each speaker's last line, in the order that they first spoke. */
export function playerOf({ seat, name }: { seat: number; name: string }, lastLines: readonly Line[]): Subject {
  // The name is compared too, because an earlier speaker may have had the same seat.
  const line = lastLines.filter((each) => each.seat === seat && each.name === name).at(-1);
  return line ? speakerOf(line) : { name, seat };
}

/** The speakers who are not among `present`, because they have left or changed their name. */
export function earlierSpeakers(lastLines: readonly Line[], present: readonly Subject[]): Subject[] {
  const senders = new Set(present.map(({ sender }) => sender));
  return lastLines.filter(({ sender }) => !senders.has(sender)).map(speakerOf);
}

export function search(subjects: readonly Subject[], typed: string): Subject[] {
  return subjects.filter(({ name }) => isFoundBy(typed, name));
}
