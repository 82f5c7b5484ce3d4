import { MAX_CLAIMS, type MatchResult, type OwnResult } from '@holdline/shared/protocol/http';
import { fetchOwnResults, leaveMatch } from '../../net/api.ts';
import { failureOf, isRetryable, JoinFailure } from '../../net/failure.ts';
import { recordOutcome } from '../../storage/progress.ts';
import {
  forgetSeat,
  MAX_SEATS,
  ownMatch,
  ownMatches,
  rememberSeat,
  updateSeat,
  type OwnMatch,
} from '../../storage/seats.ts';
import { packText, t } from '../../strings/t.ts';
import { withKnownPassword, withPassword } from '../dialogs/with-password.ts';
import { toast } from '../kit/toasts.tsx';

/** How long after a match the menus look out for its rematch. Its link leads there for as long as it is kept. */
const REMATCH_WATCH_MS = 24 * 3600 * 1000;

/** Gives this browser its seat in the party's next match. Only once, so that a seat which was given up stays so. */
export function saveRematch(code: string, rematch: string): void {
  const match = ownMatch(code);
  if (!match || match.rematch === rematch) return;
  updateSeat(code, { rematch });
  const { token, levelName, party } = match;
  if (ownMatch(rematch)) return;
  rememberSeat({ code: rematch, token, levelName, party, wave: null, ended: false, unseen: true });
}

/** For a match in which this browser had a seat, whether or not it was there at the end. */
export function saveResult(code: string, result: MatchResult): void {
  const { levelName, wave, mode, difficulty, endedAt, outcome, homeHp, homeHpMax, players } = result;
  const known = ownMatch(code);
  if (!known) return;
  recordOutcome(result);
  updateSeat(code, {
    ...{ levelName, wave, mode, difficulty, endedAt, ended: true, unseen: false },
    outcome: { outcome, homeHp, homeHpMax },
    party: known.ended && known.party ? known.party : players.map(({ name, bot }) => ({ name, bot })),
  });
}

function applyOwnResult({ code }: OwnMatch, own: OwnResult): void {
  if (!own) return;
  const { standing, result } = own;
  if (standing === 'seated') saveResult(code, result);
  // A party that played without them may yet go on, and their token is the only way to hear of it.
  if (standing === 'absent') updateSeat(code, { ended: true, unseen: true, endedAt: result.endedAt });
  if (standing === 'kicked') forgetSeat(code);
  if (result.rematch) saveRematch(code, result.rematch);
}

function mayHaveChanged({ ended, endedAt, rematch, party }: OwnMatch): boolean {
  if (!ended || endedAt === undefined) return true;
  return !rematch && Date.now() - endedAt < REMATCH_WATCH_MS && (party?.some(({ bot }) => !bot) ?? true);
}

/** Learns how this browser's matches came out while it was away, and where their parties have gone. */
export async function syncOwnMatches(authorize = withKnownPassword): Promise<void> {
  const asked = new Set<string>();
  while (asked.size < MAX_SEATS) {
    const due = ownMatches.peek().filter((match) => !asked.has(match.code) && mayHaveChanged(match));
    const matches = due.slice(0, MAX_CLAIMS);
    if (matches.length === 0) return;
    const results = await authorize((password) => fetchOwnResults(matches, password));
    for (const [index, match] of matches.entries()) {
      asked.add(match.code);
      applyOwnResult(match, results[index] ?? null);
      if (results[index]?.standing === 'kicked')
        toast(t('notice.removedFrom', { level: packText(match.levelName) }), 'info', 8000);
    }
  }
}

/** A player who has declined to give the password must not be asked again by the join that would follow. */
function ignoreUnlessPassword(error: unknown): [] {
  if (failureOf(error) === 'password') throw error;
  return [];
}

/** The match that the party of this one is in now. It is the same for a stranger, or if the server can't say. */
export async function findPartyMatch(code: string): Promise<string> {
  // A link that this browser has never seen may be to its party's next match.
  if (!ownMatch(code)) await syncOwnMatches(withPassword).catch(ignoreUnlessPassword);
  const match = ownMatch(code);
  if (!match) return code;
  if (!match.rematch) {
    const [own = null] = await withPassword((password) => fetchOwnResults([match], password)).catch(
      ignoreUnlessPassword,
    );
    applyOwnResult(match, own);
    if (own?.standing === 'kicked') throw new JoinFailure('kicked');
  }
  // Its seat may have been given up, or have made way for newer ones.
  const next = ownMatch(ownMatch(code)?.rematch ?? '');
  return next ? findPartyMatch(next.code) : code;
}

/** Frees the seat for good. A match that is gone has none to free. */
export async function giveUpSeat(match: OwnMatch): Promise<void> {
  await leaveMatch(match).catch((error: unknown) => isRetryable(failureOf(error)) && Promise.reject(error));
  forgetSeat(match.code);
}
