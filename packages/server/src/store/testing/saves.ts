import { gunzipSync } from 'node:zlib';
import { RecordKind, replayHeader } from '@holdline/shared/replay/format';
import { firstLease } from '../backends/backend.ts';

export const packOf = (hash, ...ids) => ({
  pack: { hash },
  assets: new Map(ids.map((id) => [id, Buffer.from(`of ${id}`)])),
});
export const segment = (mark) => Uint8Array.of(RecordKind.segment, mark, 0, 255);
export const patch = (mark) => Uint8Array.of(RecordKind.patch, mark);
export const recordsIn = (file) => [...gunzipSync(file).subarray(replayHeader().length)];

export function playing(lease, more = {}) {
  const { status = 'playing', snapshotJson = '{"名":"🛡"}' } = more;
  const counts = { crashes: 0, nextChunk: 0, replayBytes: 0 };
  return {
    ...lease,
    contents: { status, snapshotJson },
    chunks: [],
    pack: 'p',
    botsOnly: false,
    release: false,
    ...counts,
    ...more,
  };
}

let clockMs = 0;
export function ended(lease, facts = {}, more = {}) {
  const result = {
    ...{ code: lease.code, endedAt: ++clockMs, level: 1, levelName: 'Field', mode: 'campaign', difficulty: 'normal' },
    ...{ outcome: 'won', ticks: 100, wave: 3, homeHp: 5, kills: 9, players: [{ name: 'Ada' }], ...facts },
  };
  const last = { version: 2, lobby: { seats: [{ token: 'ada' }], former: [], rematch: '', ...more.lobby } };
  return playing(lease, {
    contents: { status: 'ended', result, public: more.public ?? true, snapshotJson: JSON.stringify(last) },
    release: true,
    ...more,
  });
}

export const unloaded = (code, more = {}) => playing(firstLease(code), { release: true, ...more });
