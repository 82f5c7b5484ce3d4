import { Encoder, Reflection } from '@colyseus/schema';
import { describe, expect, it } from 'vitest';
import { RecordWriter, replayHeader } from '@holdline/shared/replay/format';
import { readReplay } from '@holdline/shared/replay/read';
import { MatchState } from '@holdline/shared/state/match-state';
import { ReplayFeed } from './replay-feed.ts';

/** A kill every 20 ticks up to 400, and a pause at 100. */
function newFeed() {
  const state = new MatchState({ phase: 'running' });
  const [encoder, writer] = [new Encoder(state), new RecordWriter()];
  writer.segment(0, 1, Reflection.encode(encoder), encoder.encodeAll());
  function change(fields) {
    encoder.discardChanges();
    writer.patch(Object.assign(state, fields).tick, encoder.encode());
  }
  for (let tick = 20; tick <= 400; tick += 20) {
    change({ tick, kills: tick / 20, phase: tick === 100 ? 'paused' : 'running' });
    if (tick === 100) change({ tick: 102, phase: 'running' });
  }
  return new ReplayFeed({}, readReplay(Uint8Array.of(...replayHeader(), ...writer.take())));
}

describe('a replay feed', () => {
  it.each([
    [0.5, 10, 0],
    [1, 20, 1],
    [8, 160, 8],
  ])('at %s× plays %s ticks in a second, with no jump', (speed, tick, kills) => {
    const feed = newFeed();
    feed.speed.value = speed;
    for (let frame = 0; frame < 4; frame++) feed.advance(250);
    expect([feed.tick(), feed.state.kills, feed.epoch.value]).toEqual([tick, kills, 0]);
  });

  it('stands still while paused or hidden', () => {
    const feed = newFeed();
    feed.advance(60_000);
    feed.togglePlaying();
    feed.advance(500);
    expect(feed.tick()).toBe(0);
  });

  it("announces a seek as a jump, and steps over the match's own pauses", () => {
    const feed = newFeed();
    feed.seek(300);
    feed.seek(100);
    expect([feed.tick(), feed.state.phase, feed.state.kills, feed.epoch.value]).toEqual([102, 'running', 5, 2]);
  });

  it('stops at the end, and starts again from there', () => {
    const feed = newFeed();
    feed.seek(395);
    feed.advance(900);
    expect([feed.tick(), feed.playing.value, feed.state.kills]).toEqual([400, false, 20]);
    feed.togglePlaying();
    expect([feed.tick(), feed.playing.value, feed.state.kills]).toEqual([0, true, 0]);
  });
});
