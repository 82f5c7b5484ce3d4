import { Callbacks, Decoder, Encoder, Metadata, Reflection, schema, t } from '@colyseus/schema';
import { MatchState } from '@holdline/shared/state/match-state';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ChangeLog } from './change-log.ts';
import { trackedFactory } from './tracked.ts';

const WIDE_FIELDS = Array.from({ length: 40 }, (_, index) => `field${index}`);
const Leaf = schema({ on: t.boolean().default(false), count: t.number().default(0) }, 'Leaf');
const Branch = schema({ name: t.string().default(''), leaves: t.map(Leaf) }, 'Branch');
const Tree = schema(
  {
    branches: t.map(Branch),
    marks: t.map('uint8'),
    ...Object.fromEntries(WIDE_FIELDS.map((name) => [name, t.number().default(0)])),
  },
  'Tree',
);
const [newLeaf, newBranch, newTree] = [Leaf, Branch, Tree].map(trackedFactory);

/** The other end is always the library's own decoder, built from the reflection as a browser's is. */
function wire(tree = newTree()) {
  const log = new ChangeLog(tree);
  const decoders = [];
  const written = (method) => {
    const output = { bytes: new Uint8Array(1 << 14), offset: 0 };
    log[method](output);
    return output.bytes.subarray(0, output.offset);
  };
  const patch = () => {
    const bytes = written('writePatch');
    if (bytes.length > 0) for (const decoder of decoders) decoder.decode(bytes);
    return bytes;
  };
  const join = () => {
    patch();
    const decoder = Reflection.decode(Reflection.encode(new Encoder(new Tree())));
    decoder.decode(written('writeFullState'));
    decoders.push(decoder);
    return decoder;
  };
  return { tree, log, decoders, patch, join };
}

// The decoder complains of a bad patch, and carries on.
let logs;
beforeEach(() => void (logs = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')]));
afterEach(() => {
  for (const log of logs) expect(log).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

test('after any edits, every decoder holds what plain objects would, and nothing more', () => {
  const trackedKit = {
    branch: newBranch,
    leaf: newLeaf,
    get: (map, key) => map.get(key),
    set: (map, key, value) => map.set(key, value),
    remove: (map, key) => map.delete(key),
    clear: (map) => map.clear(),
  };
  const plainKit = {
    branch: () => ({ name: '', leaves: {} }),
    leaf: () => ({ on: false, count: 0 }),
    get: (map, key) => map[key],
    set: (map, key, value) => (map[key] = value),
    remove: (map, key) => delete map[key],
    clear: (map) => Object.keys(map).forEach((key) => delete map[key]),
  };
  const edit = (tree, kit, { kind, key, inner, value }) => {
    const branch = kit.get(tree.branches, key);
    const leaf = branch && kit.get(branch.leaves, inner);
    if (kind === 'grow') kit.set(tree.branches, key, kit.branch());
    if (kind === 'graft') {
      const grown = Object.assign(kit.branch(), { name: 'grafted' });
      kit.set(grown.leaves, inner, Object.assign(kit.leaf(), { count: value }));
      kit.set(tree.branches, key, grown);
    }
    if (kind === 'cut') kit.remove(tree.branches, key);
    if (kind === 'name' && branch) branch.name = `é🛡${value}`;
    if (kind === 'bud' && branch) kit.set(branch.leaves, inner, kit.leaf());
    if (kind === 'shed' && branch) kit.remove(branch.leaves, inner);
    if (kind === 'strip' && branch) kit.clear(branch.leaves);
    if (kind === 'count' && leaf) Object.assign(leaf, { on: value % 2 === 0, count: -value });
    if (kind === 'mark') kit.set(tree.marks, key, value % 3);
    if (kind === 'unmark') kit.remove(tree.marks, key);
    if (kind === 'field') tree[WIDE_FIELDS[value % WIDE_FIELDS.length]] = value;
  };
  const kinds = 'grow graft cut name bud shed strip count count mark mark unmark field patch patch join'.split(' ');
  const key = fc.constantFrom('a', 'b', 'c');
  const step = fc.noBias(fc.record({ kind: fc.constantFrom(...kinds), key, inner: key, value: fc.nat(70_000) }));

  const run = (steps) => {
    const { tree, decoders, patch, join } = wire();
    const plain = { branches: {}, marks: {}, ...Object.fromEntries(WIDE_FIELDS.map((name) => [name, 0])) };
    join();
    for (const each of [...steps, { kind: 'patch' }]) {
      edit(tree, trackedKit, each);
      edit(plain, plainKit, each);
      if (each.kind === 'join' && decoders.length < 3) join();
      if (each.kind !== 'patch') continue;
      patch();
      // The tree and its two maps, each branch and its map, and each leaf.
      const parts = Object.values(plain.branches).reduce((sum, { leaves }) => sum + 2 + Object.keys(leaves).length, 3);
      for (const { state, root } of decoders) expect([state.toJSON(), root.refs.size]).toEqual([plain, parts]);
    }
    expect(tree.toJSON()).toEqual(plain);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 1, maxLength: 200, size: 'max' }), run), {
    seed: 11,
    numRuns: 150,
  });
});

test('a patch holds only the fields that changed', () => {
  const { tree, log, patch, join } = wire();
  join();
  tree.field0 = 0;
  tree.marks.delete('absent');
  expect([log.hasChanges, patch().length]).toEqual([false, 0]);
  tree.field0 = 4;
  tree.field0 = 5;
  // Switch to reference 0; add the third field; its value.
  expect([...patch()]).toEqual([255, 0, 128 + 2, 5]);
});

test("a client's callbacks hear of a part that is added, replaced and removed, but not of one that came and went", () => {
  const { tree, patch, join } = wire();
  const callbacks = Callbacks.get(join());
  const heard = [];
  callbacks.onAdd('branches', ({ name }) => heard.push(`+${name}`));
  callbacks.onRemove('branches', ({ name }) => heard.push(`-${name}`));
  const grow = (key, name) => tree.branches.set(key, Object.assign(newBranch(), { name }));
  grow('a', 'first');
  patch();
  grow('b', 'fleeting');
  tree.branches.delete('b');
  grow('a', 'second');
  patch();
  tree.branches.clear();
  patch();
  expect(heard).toEqual(['+first', '-first', '+second', '-second']);
});

test('a part that has left the state sends nothing more', () => {
  const { tree, log, patch } = wire();
  const [branch, leaf] = [newBranch(), newLeaf()];
  tree.branches.set('a', branch);
  branch.leaves.set('a', leaf);
  patch();
  tree.branches.delete('a');
  patch();
  leaf.count = 1;
  branch.leaves.set('b', newLeaf());
  expect(log.hasChanges).toBe(false);
});

test('a field of a kind that it cannot send is refused by name', () => {
  const Listed = schema({ items: t.array('string') }, 'Listed');
  expect(() => trackedFactory(Listed)).toThrow('Listed.items must be a plain value or a map');
});

test("a new match state has a value for every field, and they are the schema's defaults", () => {
  const state = trackedFactory(MatchState)();
  const log = new ChangeLog(state);
  const output = { bytes: new Uint8Array(1 << 10), offset: 0 };
  log.writeFullState(output);
  const decoder = new Decoder(new MatchState());
  decoder.decode(output.bytes.subarray(0, output.offset));
  expect(Object.keys(Metadata.getFields(MatchState)).filter((name) => state[name] === undefined)).toEqual([]);
  expect(decoder.state.toJSON()).toEqual(new MatchState().toJSON());
});
