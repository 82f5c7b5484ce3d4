import type { CreateOptions } from '@holdline/shared/protocol/joining';
import { signal } from '@preact/signals';
import { createConnection, type Connection } from '../../net/connection.ts';
import { failureOf, type Failure } from '../../net/failure.ts';
import { fetchPackOf, LiveSession } from '../../net/session.ts';
import { forgetSeat, ownMatch, tokenFor, updateSeat } from '../../storage/seats.ts';
import { go, route } from '../navigation/router.ts';
import type { MatchRoute } from '../navigation/routes.ts';
import { askForRememberedHero } from './ask-for-hero.ts';
import { connect, connectTo } from './connect.ts';
import { findPartyMatch, saveRematch } from './party.ts';
import { bindSession } from './session-bindings.ts';
import { typedCode } from './typed-code.ts';

/** How many public matches quick play tries before it opens its own. */
const MAX_CANDIDATES = 3;

type CurrentMatch = { kind: 'live'; session: LiveSession } | { kind: 'refused'; code: string; failure: Failure };

/** The match that this page is in, or its join failure. Null while joining, and outside a match. */
export const currentMatch = signal<CurrentMatch | null>(null);

/** Counts the times that a match was left, so that a join which finishes afterwards is discarded. */
let leaveCount = 0;
let unbindSession: (() => void) | null = null;
/** The code of a rematch in which to send `ready` on joining, because the player is alone and needs no lobby. */
let autoReadyCode: string | null = null;

async function sessionOn(connection: Connection): Promise<LiveSession> {
  try {
    const pack = await fetchPackOf(connection);
    return new LiveSession(connection, pack, (token) =>
      connectTo(connection.code, token ? 'player' : 'spectator', token),
    );
  } catch (error) {
    connection.close(true);
    throw error;
  }
}

function setCurrentSession(session: LiveSession): void {
  leaveCurrentMatch();
  typedCode.value = '';
  unbindSession = bindSession(session);
  session.start();
  currentMatch.value = { kind: 'live', session };
}

export function leaveCurrentMatch(): void {
  leaveCount++;
  unbindSession?.();
  unbindSession = null;
  const current = currentMatch.peek();
  currentMatch.value = null;
  if (current?.kind === 'live') current.session.close();
}

function isCurrent({ screen, code }: MatchRoute): boolean {
  const current = currentMatch.peek();
  if (current?.kind !== 'live') return false;
  const { session } = current;
  return (
    session.code === code && !session.closeReason.peek() && (session.seat.peek() === null) === (screen === 'watch')
  );
}

async function joinAsPlayer(code: string): Promise<LiveSession> {
  const connection = await connectTo(code, 'player', tokenFor(code));
  await askForRememberedHero(connection);
  if (autoReadyCode === code) await connection.request('ready');
  autoReadyCode = null;
  return sessionOn(connection);
}

/** Updates the stored seat after a refusal, and returns the failure to show. */
function applyRefusal(code: string, failure: Failure): Failure {
  const match = ownMatch(code);
  if (failure === 'ended') updateSeat(code, { ended: true });
  if (failure === 'kicked' || (failure === 'unknown_code' && !match?.ended)) forgetSeat(code);
  // A player who had a seat there didn't mistype the code, so the match has expired.
  return failure === 'unknown_code' && match ? 'expired' : failure;
}

/** Joins or watches the route's match. A player whose party has started a rematch is redirected to that. */
export async function enterMatch(target: MatchRoute): Promise<void> {
  if (isCurrent(target)) return;
  leaveCurrentMatch();
  const leaveCountBefore = leaveCount;
  const isWanted = (): boolean => leaveCount === leaveCountBefore;
  const { code } = target;
  try {
    const current = target.screen === 'join' ? await findPartyMatch(code) : code;
    if (!isWanted()) return;
    if (current !== code) return go({ ...target, code: current }, { replace: true });
    const session = await (target.screen === 'join'
      ? joinAsPlayer(code)
      : connectTo(code, 'spectator', null).then(sessionOn));
    if (isWanted()) setCurrentSession(session);
    else session.close();
  } catch (error) {
    const failure = applyRefusal(code, failureOf(error));
    if (isWanted()) currentMatch.value = { kind: 'refused', code, failure };
  }
}

/** Navigates from a result to the party's next match. `atOnce` sends `ready` on joining. */
export function goToRematch(session: LiveSession, code: string, { clean = false, atOnce = false } = {}): void {
  const seated = session.token.peek() !== null;
  if (seated) saveRematch(session.code, code);
  autoReadyCode = atOnce ? code : null;
  go(seated ? { screen: 'join', code } : { screen: 'watch', code, clean }, { replace: true });
}

/** Shows a match that a menu button opened, unless the player has navigated elsewhere since pressing it. */
async function enterFromButton(opening: Promise<Connection>, begin: boolean): Promise<void> {
  const origin = route.peek();
  const connection = await opening;
  await askForRememberedHero(connection);
  if (begin) await connection.request('start');
  const session = await sessionOn(connection);
  if (route.peek() !== origin) return session.close();
  setCurrentSession(session);
  go({ screen: 'join', code: session.code });
}

export function hostMatch(options: CreateOptions, { begin = false } = {}): Promise<void> {
  return enterFromButton(
    connect((who) => createConnection({ ...options, ...who })),
    begin,
  );
}

/** Joins the first match that still has a seat, because a listing may be out of date. Returns false if none has. */
export async function joinFirstOf(codes: string[]): Promise<boolean> {
  for (const code of codes.slice(0, MAX_CANDIDATES)) {
    try {
      await enterFromButton(connectTo(code, 'player', tokenFor(code)), false);
      return true;
    } catch (error) {
      if (!['full', 'seats_closed', 'needs_invite', 'kicked', 'ended', 'unknown_code'].includes(failureOf(error)))
        throw error;
    }
  }
  return false;
}
