import type { MatchResult, OwnResult } from '@holdline/shared/protocol/http';
import { standingOf } from '../match/party.ts';
import { SNAPSHOT_VERSION, type MatchSnapshot } from '../match/snapshot.ts';
import type { StoredMatch } from './backends/backend.ts';
import { unlessDamaged, unpackText } from './encoding.ts';

/** An ended match's body is its result, and its journal is its last snapshot. One from snapshot 1 has no journal. */
export function resultIn({ body }: StoredMatch): MatchResult {
  return JSON.parse(unpackText(body)) as MatchResult;
}

export function ownResultIn(match: StoredMatch, token: string | undefined): OwnResult {
  const snapshot = unlessDamaged(() => JSON.parse(unpackText(match.journal)) as MatchSnapshot);
  if (!snapshot || snapshot.version > SNAPSHOT_VERSION) return null;
  const standing = standingOf(snapshot.lobby, token);
  if (!standing) return null;
  const { rematch } = snapshot.lobby;
  return { standing, result: { ...resultIn(match), ...(rematch && standing !== 'kicked' && { rematch }) } };
}
