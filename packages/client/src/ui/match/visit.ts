import type { CreateOptions } from '@holdline/shared/protocol/joining';
import { signal } from '@preact/signals';
import { fetchPack } from '../../net/api.ts';
import { failureOf, type Failure } from '../../net/failure.ts';
import { createLink, type Link } from '../../net/link.ts';
import { LiveSession } from '../../net/session.ts';
import { typedCode } from '../home/join-form.tsx';
import { noteRematch, whereIsParty } from '../memory/party.ts';
import { forgetSeat, ownMatch, tokenFor, updateSeat } from '../memory/seats.ts';
import { go, route } from '../router.ts';
import type { MatchRoute } from '../routes.ts';
import { admit, admitTo } from './admission.ts';
import { attend } from './attending.ts';

/** How many public matches quick play tries before it opens its own. */
const MAX_CANDIDATES = 3;

export type Visit = { kind: 'live'; session: LiveSession } | { kind: 'refused'; code: string; failure: Failure };

/** The one match that this page is in. Null while it is on its way in, or elsewhere. */
export const visit = signal<Visit | null>(null);

/** Counts departures, so that a join which finishes after one is dropped. */
let departures = 0;
let stopAttending: (() => void) | null = null;
/** The code of a lobby that is not to be shown, because there is nobody in it to wait for. */
let readyFor: string | null = null;

async function sessionOn(link: Link): Promise<LiveSession> {
  try {
    const pack = await fetchPack(link.state.pack);
    return new LiveSession(link, pack, (token) => admitTo(link.code, token ? 'player' : 'spectator', token));
  } catch (error) {
    link.close(true);
    throw error;
  }
}

function adopt(session: LiveSession): void {
  leave();
  typedCode.value = '';
  stopAttending = attend(session);
  session.start();
  visit.value = { kind: 'live', session };
}

export function leave(): void {
  departures++;
  stopAttending?.();
  stopAttending = null;
  const current = visit.peek();
  visit.value = null;
  if (current?.kind === 'live') current.session.close();
}

function isThere({ screen, code }: MatchRoute): boolean {
  const current = visit.peek();
  if (current?.kind !== 'live') return false;
  const { session } = current;
  return session.code === code && !session.ending.peek() && (session.seat.peek() === null) === (screen === 'watch');
}

async function sitIn(code: string): Promise<LiveSession> {
  const link = await admitTo(code, 'player', tokenFor(code));
  if (readyFor === code) await link.request('ready');
  readyFor = null;
  return sessionOn(link);
}

/** What to say of a refusal, once the seat is noted as one that can't be returned to. */
function noteRefusal(code: string, failure: Failure): Failure {
  const match = ownMatch(code);
  if (failure === 'ended') updateSeat(code, { ended: true });
  if (failure === 'kicked' || (failure === 'unknown_code' && !match?.ended)) forgetSeat(code);
  // Someone who held a seat there has not mistyped the code.
  return failure === 'unknown_code' && match ? 'expired' : failure;
}

/** Goes where the address points or, for one of a party that has moved on, to where the party is. */
export async function enter(target: MatchRoute): Promise<void> {
  if (isThere(target)) return;
  leave();
  const departuresBefore = departures;
  const isWanted = (): boolean => departures === departuresBefore;
  const { code } = target;
  try {
    const current = target.screen === 'join' ? await whereIsParty(code) : code;
    if (!isWanted()) return;
    if (current !== code) return go({ ...target, code: current }, { replace: true });
    const session = await (target.screen === 'join' ? sitIn(code) : admitTo(code, 'spectator', null).then(sessionOn));
    if (isWanted()) adopt(session);
    else session.close();
  } catch (error) {
    const failure = noteRefusal(code, failureOf(error));
    if (isWanted()) visit.value = { kind: 'refused', code, failure };
  }
}

/** From a result to the party's next match. `atOnce` readies up on the way in. */
export function goOn(session: LiveSession, code: string, { clean = false, atOnce = false } = {}): void {
  const seated = session.token.peek() !== null;
  if (seated) noteRematch(session.code, code);
  readyFor = atOnce ? code : null;
  go(seated ? { screen: 'join', code } : { screen: 'watch', code, clean }, { replace: true });
}

/** Shows a match that was entered by a button, unless the player has moved on since pressing it. */
async function arriveBy(opening: Promise<Link>, begin: boolean): Promise<void> {
  const origin = route.peek();
  const link = await opening;
  if (begin) await link.request('start');
  const session = await sessionOn(link);
  if (route.peek() !== origin) return session.close();
  adopt(session);
  go({ screen: 'join', code: session.code });
}

export function host(options: CreateOptions, { begin = false } = {}): Promise<void> {
  return arriveBy(
    admit((who) => createLink({ ...options, ...who })),
    begin,
  );
}

/** A listed seat may be gone by the time we ask for it. Tells whether one wasn't. */
export async function joinFirstOf(codes: string[]): Promise<boolean> {
  for (const code of codes.slice(0, MAX_CANDIDATES)) {
    try {
      await arriveBy(admitTo(code, 'player', tokenFor(code)), false);
      return true;
    } catch (error) {
      if (!['full', 'seats_closed', 'kicked', 'ended', 'unknown_code'].includes(failureOf(error))) throw error;
    }
  }
  return false;
}
