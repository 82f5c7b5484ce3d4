import { expect, test } from 'vitest';
import { dataFile } from '../../../../server/src/content/testing/small-pack.ts';
import { show } from '../testing/show.ts';
import { BLOB, GUARD } from '../testing/skirmish-pack.ts';

const STUN = { do: 'effect', name: 'blob', effect: 'stun' };

/** The blob aims at the guard as it appears, and the blow lands 40 ticks later. */
function addSlam({ files }) {
  const to = { who: 'foes', around: 'pointer', radius: 30 };
  const signal = { radius: 30, at: { who: 'foes' } };
  const slam = { trigger: 'ready', cooldown: 60, delay: 2, signal, interrupt: { blows: 3 }, do: [{ to, damage: 5 }] };
  files[dataFile('action_data')] = { slam };
  files[dataFile('enemy_data')].blob.actions = ['slam'];
}

test('a signalled action is marked until it lands, and its blow is shown on the mark', () => {
  const { playTo, seen, sounds } = show([GUARD, { ...BLOB, at: 0.5 }], { edit: addSlam });
  playTo(20);
  const [warning] = seen().warnings;
  expect(warning).toMatchObject({ tag: 'Action.Slam', x: GUARD.x, y: GUARD.y, blows: 0 });
  playTo(warning.landTick - 1);
  expect(seen().warnings).toEqual([warning]);
  playTo(warning.landTick + 2);
  expect(seen().warnings).toEqual([]);
  expect(seen().effects).toContainEqual({ kind: 'area', text: '', x: GUARD.x, y: GUARD.y });
  expect(sounds.filter((name) => name === 'warning')).toHaveLength(1);
});

test('a late joiner sees the mark, and then that it was interrupted', () => {
  const { playTo, seen, sounds } = show([GUARD, BLOB, { ...STUN, at: 1 }], { edit: addSlam, joinTick: 10 });
  expect(seen().warnings).toHaveLength(1);
  playTo(24);
  expect(seen().warnings).toEqual([]);
  expect(seen().effects.map(({ text }) => text)).toContain('Interrupted!');
  expect(sounds).toContain('interrupt');
});

test('the back of a throng is plain, and has the news of a patch before the next one', () => {
  const blobs = Array.from({ length: 100 }, (_, index) => ({ ...BLOB, name: `b${index}` }));
  const { playTo, scene, ids, actor } = show([...blobs, { ...STUN, name: 'b99', at: 0.5 }]);
  playTo(11.75);
  expect(['b0', 'b99'].map((name) => scene.actors.get(ids[name]).isPlain)).toEqual([false, true]);
  expect(actor('b99').statuses).toEqual(['stun']);
});
