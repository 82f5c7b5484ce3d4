import type { MatchResult, OwnResult } from '@holdline/shared/protocol/http';
import { standingOf } from '../match/party.ts';
import { SNAPSHOT_VERSION, type MatchSnapshot } from '../match/snapshot.ts';
import type { StoredMatch } from './backends/backend.ts';
import { unlessDamaged, unpackText } from './backends/encoding.ts';

/** An ended match's body is its result, and its journal is its last snapshot. Snapshot version 1 stored no journal. */
export function resultIn({ body }: StoredMatch): MatchResult {
  return JSON.parse(unpackText(body)) as MatchResult;
}

export function ownResultIn(match: StoredMatch, token: string | undefined): OwnResult {
  const snapshot = unlessDamaged(() => JSON.parse(unpackText(match.journal)) as MatchSnapshot);
  if (!snapshot || snapshot.version > SNAPSHOT_VERSION) return null;
  return ownResultOf(resultIn(match), snapshot, token);
}

/** The result for the holder of a token. A kicked player is not told the rematch's code. */
export function ownResultOf(result: MatchResult, { lobby }: MatchSnapshot, token: string | undefined): OwnResult {
  const standing = standingOf(lobby, token);
  if (!standing) return null;
  const { rematch } = lobby;
  return { standing, result: { ...result, ...(rematch && standing !== 'kicked' && { rematch }) } };
}
