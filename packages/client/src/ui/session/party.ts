import { MAX_CLAIMS, type MatchResult, type OwnResult } from '@holdline/shared/protocol/http';
import { fetchOwnResults, leaveMatch } from '../../net/api.ts';
import { failureOf, isRetryable, JoinFailure } from '../../net/failure.ts';
import { carryInvite } from '../../storage/invites.ts';
import { recordOutcome, runGoesOn, toOutcome } from '../../storage/progress.ts';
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

/** The menus poll for a match's rematch for this long. The match's link still leads to the rematch afterwards. */
const REMATCH_WATCH_MS = 24 * 3600 * 1000;

/** Stores the player's seat in the party's next match. It does so only once, so a seat that was given up stays gone. */
export function saveRematch(code: string, rematch: string): void {
  const match = ownMatch(code);
  if (!match || match.rematch === rematch) return;
  updateSeat(code, { rematch });
  carryInvite(code, rematch);
  const { token, levelName, party, run, outcome, difficulty, packId } = match;
  if (ownMatch(rematch)) return;
  const nextStage = run && runGoesOn(run, outcome?.outcome) && { difficulty, run: { ...run, stage: run.stage + 1 } };
  rememberSeat({
    code: rematch,
    token,
    levelName,
    party,
    packId,
    wave: null,
    ended: false,
    unseen: true,
    ...nextStage,
  });
}

/** Stores the result of a match in which this browser had a seat, even if it was absent at the end. */
export function saveResult(code: string, result: MatchResult): void {
  const { levelName, wave, mode, difficulty, endedAt, outcome, homeHp, homeHpMax, players, challenge } = result;
  const known = ownMatch(code);
  if (!known) return;
  const summary = toOutcome(result);
  recordOutcome(summary);
  updateSeat(code, {
    ...{ levelName, wave, mode, difficulty, endedAt, challenge, run: summary.run, ended: true, unseen: false },
    packId: result.packId,
    outcome: { outcome, homeHp, homeHpMax },
    party: known.ended && known.party ? known.party : players.map(({ name, bot }) => ({ name, bot })),
  });
}

function applyOwnResult({ code }: OwnMatch, own: OwnResult): void {
  if (!own) return;
  const { standing, result } = own;
  if (standing === 'seated') saveResult(code, result);
  // The token is kept, because it is the only way to learn of a later rematch of this party.
  if (standing === 'absent') updateSeat(code, { ended: true, unseen: true, endedAt: result.endedAt });
  if (standing === 'kicked') forgetSeat(code);
  if (result.rematch) saveRematch(code, result.rematch);
}

function mayHaveChanged({ ended, endedAt, rematch, party, run, outcome }: OwnMatch): boolean {
  if (!ended || endedAt === undefined) return true;
  if (runGoesOn(run, outcome?.outcome)) return !rematch;
  return !rematch && Date.now() - endedAt < REMATCH_WATCH_MS && (party?.some(({ bot }) => !bot) ?? true);
}

/** Fetches the results and rematches of this browser's matches that ended while it was away. */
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

/** Rethrows a password failure, so that the join doesn't prompt again after the player has cancelled. */
function ignoreUnlessPassword(error: unknown): [] {
  if (failureOf(error) === 'password') throw error;
  return [];
}

/**
 * Returns the code of the party's latest match. It returns `code` for a non-member, or if the server doesn't answer.
 */
export async function findPartyMatch(code: string): Promise<string> {
  // An unknown code may be a rematch of one of this browser's matches.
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
  // The rematch's seat may have been given up, or dropped from storage.
  const next = ownMatch(ownMatch(code)?.rematch ?? '');
  return next ? findPartyMatch(next.code) : code;
}

/** Gives up the seat permanently. It also succeeds if the match no longer exists. */
export async function giveUpSeat(match: OwnMatch): Promise<void> {
  await leaveMatch(match).catch((error: unknown) => isRetryable(failureOf(error)) && Promise.reject(error));
  forgetSeat(match.code);
}
