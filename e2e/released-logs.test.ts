// The rules still do what the first release did. fixtures/logs-v1/README.md describes the recordings.
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { toSeconds } from '@holdline/shared/rules/time';
import { afterAll, describe, expect, it } from 'vitest';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { writeFiles } from '../packages/server/src/content/testing/scratch-pack.ts';
import { party } from '../packages/server/src/match/testing/party.ts';
import { endLine, logEvents } from '../packages/server/src/sim/scenario/event-log.ts';
import { needMonsterWar } from '../testing/needs.ts';

const TICKS_PER_DIGEST = 200;

interface Recording {
  settings: { level: number; difficulty: string; mode: string; seed: number };
  players: number;
  ticks: number;
  requests: [tick: number, seat: number, type: string, payload: object, answer: string][];
  digests: string[];
  end: object;
}

function fixture(name: string) {
  const file = join(import.meta.dirname, `fixtures/logs-v1/${name}.json.gz`);
  return JSON.parse(gunzipSync(readFileSync(file)).toString());
}

function digestOf(lines: object[]): string {
  const text = lines.map((line) => JSON.stringify(line, Object.keys(line).sort())).join('\n');
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

function expectSameLog(pack, { settings, players, ticks, requests, digests, end }: Recording): void {
  const { match, outcome } = party([], { pack, ...settings });
  const seats = Array.from({ length: players }, (_, seat) => String(seat));
  for (const seat of seats) match.join(seat, { name: `Bot ${seat}`, bot: true });
  for (const seat of seats) outcome(seat, 'ready');
  const lines = [];
  logEvents(
    match.world,
    ({ id }) => id,
    (line) => lines.push(line),
  );

  let next = 0;
  for (const [index, digest] of digests.entries()) {
    const from = index * TICKS_PER_DIGEST;
    const to = Math.min(from + TICKS_PER_DIGEST, ticks);
    for (let tick = from; tick < to; tick++) {
      while (requests[next]?.[0] === tick) {
        const [, seat, type, payload, answer] = requests[next++];
        const what = `seat ${seat}'s ${type} ${JSON.stringify(payload)} at ${toSeconds(tick)} s`;
        expect(outcome(String(seat), type, payload), what).toBe(answer);
      }
      match.tick();
    }
    match.replicate();
    expect(digestOf(lines.splice(0)), `the log from ${toSeconds(from)} s to ${toSeconds(to)} s`).toBe(digest);
  }
  expect(next).toBe(requests.length);
  expect(endLine(match.world)).toEqual({ ...end, hash: expect.any(String) });
}

function releasedDefaultPack(): string {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-pack-'));
  afterAll(() => rmSync(dir, { recursive: true }));
  return writeFiles(dir, fixture('default-pack'));
}

for (const [title, name, folder] of [
  ['the default pack', 'default', releasedDefaultPack()],
  ['Monster War', 'monster-war', needMonsterWar()],
]) {
  describe.skipIf(!folder)(`the released event logs of ${title}`, () => {
    const pack = folder && loadPack(folder).pack;
    const recordings: Recording[] = fixture(name);

    it('cover every level', () => {
      const levels = new Set(recordings.map(({ settings }) => settings.level));
      expect([...levels]).toEqual(pack.levels.map((_, index) => index + 1));
    });

    for (const recording of recordings) {
      const { level, mode, difficulty, seed } = recording.settings;
      it(`match level ${level}, ${mode}, ${difficulty}, party of ${recording.players}, seed ${seed}`, () =>
        expectSameLog(pack, recording));
    }
  });
}
