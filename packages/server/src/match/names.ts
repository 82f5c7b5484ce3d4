import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import { isDelayed, spectatorsOf, type Connection, type MatchContext } from './context.ts';
import { skeletonOf } from './look-alikes.ts';
import type { Seat } from './snapshot.ts';
import { sanitizeText } from './text.ts';

/** The name, with the lowest number after it that makes it look like none of the others. */
export function distinctName(name: string, others: string[]): string {
  const taken = new Set(others.map(skeletonOf));
  let distinct = name;
  // The number goes after the end of any override, which would otherwise draw it first.
  const end = name.includes('\u202E') ? '\u202C' : '';
  for (let number = 2; taken.has(skeletonOf(distinct)); number++) {
    const suffix = `${end} ${number}`;
    distinct =
      [...name]
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return distinct;
}

/** A name as it was typed, made fit to show. It is empty if it would draw nothing. */
export function cleanName({ env }: MatchContext, typed: string): string {
  const name = sanitizeText(typed);
  return isInvisible(name) ? '' : env.moderator.filter(name);
}

function playerNames({ lobby }: MatchContext, except?: number): string[] {
  return lobby.seats.filter(({ index, holder }) => index !== except && holder !== 'vacant').map(({ name }) => name);
}

function spectatorNames(context: MatchContext, except?: Connection): string[] {
  return spectatorsOf(context).flatMap((other) => (other === except ? [] : other.name));
}

/** `taker` is the spectator who is about to take the seat. */
export function nameForSeat(
  context: MatchContext,
  { holder, index }: Pick<Seat, 'holder' | 'index'>,
  wanted: string,
  taker?: Connection,
): string {
  const name = wanted || `${holder === 'bot' ? 'Bot' : 'Player'} ${index + 1}`;
  return distinctName(name, [...playerNames(context, index), ...spectatorNames(context, taker)]);
}

/** A suffix would tell a delayed spectator who is playing now, so theirs goes by the players that they see. */
export function nameForSpectator(context: MatchContext, spectator: Connection, wanted: string): string {
  const players = isDelayed(context, spectator) ? context.env.delayedView().names : playerNames(context);
  return wanted && distinctName(wanted, [...players, ...spectatorNames(context, spectator)]);
}
