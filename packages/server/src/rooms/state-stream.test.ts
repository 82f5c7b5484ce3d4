import { Decoder, schema, t } from '@colyseus/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EntityState, RepData } from '@holdline/shared/state/entity-state';
import { MatchState } from '@holdline/shared/state/match-state';
import { useQuietConsole } from '../../../../testing/quiet-console.ts';
import { StateStream } from './state-stream.ts';

useQuietConsole();

/** Joins as a client that decodes its messages only when `read` is called, as one behind a slow socket does. */
function join(stream) {
  stream.sendPatch();
  const queue = [stream.getFullState()];
  stream.subscribe({ raw: (message) => queue.push(message) });
  const decoder = new Decoder(new MatchState());
  function read() {
    for (const message of queue.splice(0)) decoder.decode(message, { offset: 1 });
    return decoder.state.toJSON();
  }
  return { queue, read };
}

test('clients that join at any time, and read late, end equal to the server after random edits', () => {
  const edits = {
    add: (state, { key }) => state.entities.set(key, new EntityState()),
    remove: (state, { key }) => state.entities.delete(key),
    change: (state, { key, value }) => Object.assign(state.entities.get(key) ?? {}, { health: value }),
    addAction: (state, { key, tag }) => state.entities.get(key)?.actions.set(tag, new RepData()),
    removeAction: (state, { key, tag }) => state.entities.get(key)?.actions.delete(tag),
    changeAction: (state, { key, tag, value }) =>
      Object.assign(state.entities.get(key)?.actions.get(tag) ?? {}, { startTick: value }),
    vote: (state, { key, value }) => state.votes.set(key, value % 3),
    endVote: (state, { key }) => state.votes.delete(key),
    rename: (state, { value }) => (state.rematch = `é🛡${value}`),
  };
  const key = fc.constantFrom('a', 'b', 'c');
  const kind = fc.constantFrom(...Object.keys(edits), 'patch', 'patch', 'join');
  const step = fc.noBias(fc.record({ kind, key, tag: key, value: fc.nat(70_000) }));
  const run = (steps) => {
    const state = new MatchState();
    const stream = new StateStream(state, () => {});
    const clients = [join(stream)];
    for (const each of steps) {
      edits[each.kind]?.(state, each);
      if (each.kind === 'join' && clients.length < 4) clients.push(join(stream));
      if (each.kind !== 'patch') continue;
      stream.sendPatch();
      expect(clients[0].read()).toEqual(state.toJSON());
    }
    stream.sendPatch();
    for (const client of clients) expect(client.read()).toEqual(state.toJSON());
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 200, size: 'max' }), run), { seed: 11, numRuns: 150 });
});

test('a patch is encoded once for all clients and the recorder, and only if something changed', () => {
  const state = new MatchState();
  const recorded = [];
  const stream = new StateStream(state, (patch) => recorded.push(patch));
  const [first, second] = [join(stream), join(stream)];
  recorded.length = 0;
  state.wave = 0;
  stream.sendPatch();
  state.wave = 1;
  stream.sendPatch();
  expect(first.queue).toHaveLength(2);
  expect(second.queue[1]).toBe(first.queue[1]);
  expect(recorded).toEqual([first.queue[1].subarray(1)]);
});

test('the recorder gets patches while nobody is connected', () => {
  const state = new MatchState();
  const replay = new Decoder(new MatchState());
  const stream = new StateStream(state, (patch) => replay.decode(patch));
  state.kills = 5;
  stream.sendPatch();
  expect(replay.state.kills).toBe(5);
});

test("a state and a patch larger than the encoder's own buffer are sent with no warning", () => {
  const state = new MatchState();
  const stream = new StateStream(state, () => {});
  const early = join(stream);
  for (let id = 0; id < 1000; id++) state.entities.set(String(id), new EntityState());
  const late = join(stream);
  expect(Math.min(early.queue[1].length, late.queue[0].length)).toBeGreaterThan(16 * 1024);
  expect([early.read(), late.read()]).toEqual([state.toJSON(), state.toJSON()]);
});

test('a state with a field for only some clients is refused', () => {
  const Hand = schema({ secret: t.string().view() }, 'Hand');
  const Game = schema({ hands: t.map(Hand) }, 'Game');
  expect(() => new StateStream(new Game(), () => {})).toThrow('.view()');
});
