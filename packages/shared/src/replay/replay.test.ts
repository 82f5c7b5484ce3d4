import { Encoder, Reflection, schema, t } from '@colyseus/schema';
import { describe, expect, it } from 'vitest';
import { MatchState } from '../state/match-state.ts';
import { adaptClasses, STATE_VERSION } from './adapt.ts';
import { ReplayCursor } from './cursor.ts';
import { RecordWriter, replayHeader } from './format.ts';
import { readReplay } from './read.ts';

/** Records a state as a room would. */
function recording(state, writer = new RecordWriter(), version = STATE_VERSION) {
  const encoder = new Encoder(state);
  writer.segment(state.tick, version, Reflection.encode(encoder), encoder.encodeAll());
  encoder.discardChanges();
  return {
    writer,
    change(fields) {
      Object.assign(state, fields);
      writer.patch(state.tick, encoder.encode());
      writer.progress(state.tick, state.wave ?? 0, state.leaks ?? 0);
      encoder.discardChanges();
    },
    read: () => readReplay(Uint8Array.of(...replayHeader(), ...writer.take())),
  };
}

describe('a replay', () => {
  it('cuts off what was recorded past the tick that a match was restored to', () => {
    const first = recording(new MatchState());
    first.change({ tick: 10, kills: 1, wave: 1 });
    first.change({ tick: 30, kills: 50, leaks: 1 });
    recording(new MatchState({ tick: 40, kills: 60 }), first.writer);
    const second = recording(new MatchState({ tick: 20, kills: 2, wave: 1 }), first.writer);
    second.change({ tick: 100_000, kills: 3 });

    const replay = second.read();
    const cursor = new ReplayCursor(replay);
    const killsAt = (tick) => (cursor.seek(tick), cursor.state.kills);
    expect([45, 9, 19.5, 20, 35, 1e6, -1].map(killsAt)).toEqual([2, 0, 1, 2, 2, 3, 0]);
    expect(replay).toMatchObject({ firstTick: 0, lastTick: 100_000, marks: [{ kind: 'wave', tick: 10, count: 1 }] });
  });

  const OldEntity = schema({ retired: t.string(), hp: t.number(), class: t.string() }, 'OldEntity');
  const OldState = schema({ entities: t.map(OldEntity), kills: t.number(), tick: t.number() }, 'OldState');
  function oldState() {
    const state = new OldState({ tick: 0, kills: 4 });
    state.entities.set('7', new OldEntity({ retired: 'x', hp: 80, class: 'slime' }));
    return state;
  }

  it('reads an older shape by its own reflection, with defaults for the fields added since', () => {
    const { state } = new ReplayCursor(recording(oldState()).read());
    expect([state.kills, state.speed, state.cues.size]).toEqual([4, 1, 0]);
    const entity = state.entities.get('7');
    expect([entity.class, entity.level, entity.hitTick, entity.actions.size]).toEqual(['slime', 1, -1, 0]);
  });

  it('goes through the adapters from its own version on', () => {
    const [segment] = recording(oldState()).read().segments;
    const adapters = [
      () => expect.unreachable('the recording is newer than this one'),
      (classAt) =>
        Object.defineProperty(classAt('entities').prototype, 'health', {
          get() {
            return this.hp;
          },
        }),
    ];
    const decoder = Reflection.decode(segment.reflection);
    adaptClasses(decoder.state.constructor, 2, adapters);
    decoder.decode(segment.fullState);
    expect(decoder.state.entities.get('7').health).toBe(80);
  });

  it('refuses a state from a newer version', () => {
    expect(recording(new MatchState(), undefined, STATE_VERSION + 1).read).toThrow(/newer/);
  });
});
