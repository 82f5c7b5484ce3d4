import { standingOf } from '../match/party.ts';
import { SNAPSHOT_VERSION } from '../match/snapshot.ts';
import { unlessDamaged, unpackText } from './encoding.ts';
/** An ended match's body is its result, and its journal is its last snapshot. One from snapshot 1 has no journal. */
export function resultIn({ body }) {
    return JSON.parse(unpackText(body));
}
export function ownResultIn(match, token) {
    const snapshot = unlessDamaged(() => JSON.parse(unpackText(match.journal)));
    if (!snapshot || snapshot.version > SNAPSHOT_VERSION)
        return null;
    return ownResultOf(resultIn(match), snapshot, token);
}
/** The result as the holder of a token may see it: the rematch is not for one who was kicked. */
export function ownResultOf(result, { lobby }, token) {
    const standing = standingOf(lobby, token);
    if (!standing)
        return null;
    const { rematch } = lobby;
    return { standing, result: { ...result, ...(rematch && standing !== 'kicked' && { rematch }) } };
}
