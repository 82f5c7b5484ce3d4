import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { ReplayCursor } from '@holdline/shared/replay/cursor';
import { readReplay } from '@holdline/shared/replay/read';
import { playSeat, prepareAutopilot } from '../../bots/autopilot.ts';
import { Match } from '../../match/match.ts';
import { OFFLINE } from '../../match/offline-environment.ts';
import { StateStream } from '../../rooms/state-stream.ts';
import { firstLease } from '../backends/backend.ts';
import { snapshotOf } from '../saved-match.ts';

export const SILENT = { info() {}, warn() {}, error() {} };

export const environment = {
  ...OFFLINE,
  newToken: () => randomUUID(),
  prepareAutopilot,
  autopilot: playSeat,
};

/** A real match, encoded, recorded and saved as a room's is, but with no sockets and at full speed. */
export class OfflineRoom {
  saved;
  /** Called after each patch. */
  onPatch = () => {};
  private stream;

  private constructor(
    private saver,
    loaded,
    public match: Match,
    lease,
    restored?,
  ) {
    this.stream = new StateStream(match.state, (patch) => (this.saved?.patched(patch), this.onPatch()));
    this.patch();
    this.saved = saver.track(lease, { match, loaded, stream: this.stream }, restored);
  }

  /** A lobby with one person, Ada, and some bot teammates. */
  static create(saver, loaded, code, { bots = 1, ...settings } = {}) {
    const defaults = { level: 1, difficulty: 'normal', mode: 'campaign', public: true, seed: 1 };
    const match = Match.create(loaded.pack, { ...defaults, ...settings }, environment);
    const room = new OfflineRoom(saver, loaded, match, firstLease(code));
    match.join('ada', { name: 'Ada', isCreator: true });
    for (let count = 0; count < bots; count++) room.request('addBot');
    return room;
  }

  static async restore(saver, store, loaded, code) {
    const taken = await store.take(code);
    const snapshot = snapshotOf(taken);
    const restored = { summary: taken.summary, askedAtMs: performance.now() };
    const room = new OfflineRoom(
      saver,
      loaded,
      Match.restore(loaded.pack, snapshot, environment),
      taken.lease,
      restored,
    );
    room.match.join('ada', { token: snapshot.lobby.seats[0].token });
    return room;
  }

  request(type, payload?) {
    const answer = this.match.request('ada', type, payload);
    this.patch();
    this.saved.changed();
    return answer;
  }

  patch() {
    this.match.replicate();
    this.stream.sendPatch();
  }

  /** Plays with ten patches a second, and a save every second and a half, until the match ends or the ticks run out. */
  async play(ticks: number, onTick?: (tick: number) => void) {
    for (let tick = 1; tick <= ticks && !this.saved.hasEnded; tick++) {
      this.match.tick();
      onTick?.(tick);
      if (tick % 2 === 0) this.patch();
      if (tick % 30 === 0) await this.save();
    }
    await this.save();
  }

  async save() {
    this.saved.dueAtMs = 0;
    await this.saver.flush();
  }

  async close() {
    this.patch();
    this.saved.finish();
    await this.saver.flush();
  }
}

export function openReplay(file: Uint8Array) {
  const replay = readReplay(gunzipSync(file));
  const cursor = new ReplayCursor(replay);
  return { ...replay, cursor, frameAt: (tick) => (cursor.seek(tick), cursor.state.toJSON()) };
}
