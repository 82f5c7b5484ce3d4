import type { MatchResult, OwnResult } from '@holdline/shared/protocol/http';
import { standingOf } from '../match/party.ts';
import { SNAPSHOT_VERSION, type MatchSnapshot } from '../match/snapshot.ts';
import type { StoredMatch } from './backends/backend.ts';
import { unlessDamaged, unpackText } from './backends/encoding.ts';
import { isHeldBack } from './hold-back.ts';

/** An ended match's body is its result, and its journal is its last snapshot. Snapshot version 1 stored no journal. */
export function resultIn(match: StoredMatch): MatchResult {
  const result = JSON.parse(unpackText(match.body)) as MatchResult;
  const next = result.expedition?.isOver === false && snapshotIn(match)?.lobby.rematch;
  return next && result.expedition ? { ...result, expedition: { ...result.expedition, next } } : result;
}

function snapshotIn({ journal }: StoredMatch): MatchSnapshot | null {
  const snapshot = unlessDamaged(() => JSON.parse(unpackText(journal)) as MatchSnapshot);
  return snapshot && snapshot.version <= SNAPSHOT_VERSION ? snapshot : null;
}

export function ownResultIn(match: StoredMatch, token: string | undefined): OwnResult {
  const snapshot = snapshotIn(match);
  return snapshot && ownResultOf(resultIn(match), snapshot, token);
}

/** The result for the holder of a token. A kicked player is not told the rematch's code, or anything early. */
export function ownResultOf(result: MatchResult, { lobby }: MatchSnapshot, token: string | undefined): OwnResult {
  const standing = standingOf(lobby, token);
  if (!standing || (standing === 'kicked' && isHeldBack(result))) return null;
  const { rematch } = lobby;
  return { standing, result: { ...result, ...(rematch && standing !== 'kicked' && { rematch }) } };
}

/** The graphs make a result several times as large, so they are sent only on request. */
export function withoutHistory(result: MatchResult): MatchResult {
  return { ...result, history: undefined };
}
