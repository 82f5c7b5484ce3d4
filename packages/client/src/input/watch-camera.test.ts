import { EntityState, RepData } from '@holdline/shared/state/entity-state';
import { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import { ActionTag } from '@holdline/shared/rules/tags';
import { signal } from '@preact/signals';
import { afterEach, describe, expect, test } from 'vitest';
import { Camera } from '../battle/render/camera.ts';
import { settings } from '../storage/settings.ts';
import { UNATTENDED_MS, WatchCamera, type View } from './watch-camera.ts';

/** One straight road, with the keep at its east end. */
const level = {
  bounds: { x: 0, y: 0, width: 3440, height: 2080 },
  starts: [1],
  waypoints: [
    { id: 1, x: 0, y: 1000, next: [2] },
    { id: 2, x: 3000, y: 1000, next: [] },
  ],
};
const pack = { levels: [level], enemies: { blob: { boss: false }, king: { boss: true } } };
const TICK = 1000;
/** The view is the size of a close-up, which is a quarter as wide as the map. */
const [CLOSE, WHOLE] = [0.25, { x: 1720, y: 1040, span: 1 }];

afterEach(() => void (settings.reducedMotion.value = false));

function watch(view: View, { clean = false } = {}) {
  const state = new MatchState();
  for (const seat of [0, 1]) state.players.set(String(seat), Object.assign(new PlayerState(), { seat }));
  const feed = { pack, state, epoch: signal(0), tick: () => TICK };
  const camera = new Camera(level.bounds);
  camera.resize(860, 520, { top: 0, right: 0, bottom: 0, left: 0 });
  const operator = new WatchCamera(feed, (id) => state.entities.get(String(id))?.toJSON() ?? null, clean);
  operator.choose(view);

  function add(fields) {
    const entity = Object.assign(new EntityState(), { id: state.entities.size + 1, y: 1000, ...fields });
    state.entities.set(String(entity.id), entity);
    return entity;
  }
  const enemy = (distance, fields = {}) => add({ kind: 'enemy', class: 'blob', route: '1', distance, ...fields });
  /** Returns each frame's framing. */
  const play = (ms) => Array.from({ length: ms / 20 }, () => (operator.steer(camera, 20), camera.framing));
  const after = (ms) => {
    const { x, y, span } = play(ms).at(-1);
    return { x: Math.round(x), y: Math.round(y), span };
  };
  return { feed, state, camera, operator, add, enemy, play, after };
}

const action = (fields) => Object.assign(new RepData(), fields);

describe('the action', () => {
  test('is not enemies that only march, nor an old blow', () => {
    const { enemy, after } = watch('action');
    for (let count = 0; count < 30; count++) enemy(500, { hitTick: TICK - 100 });
    expect(after(100)).toEqual(WHOLE);
  });

  test.each([
    ['a boss', ({ enemy }) => enemy(2000, { class: 'king' }), 2000],
    ['a hero who is down', ({ add }) => add({ x: 2000, downTick: TICK }), 2000],
    ['an enemy near the keep', ({ enemy }) => enemy(2900), 2900],
    [
      'where a signalled blow will land',
      ({ enemy }) => enemy(1400).actions.set('Slam', action({ aimX: 2000, aimY: 1000 })),
      2000,
    ],
  ])('is %s before a small fight', (_, stage, x) => {
    const scene = watch('action');
    scene.enemy(500, { blocker: 9 });
    scene.enemy(500, { hitTick: TICK - 10 });
    stage(scene);
    expect(scene.after(20)).toMatchObject({ x, span: CLOSE });
  });

  test('is a leak before any throng', () => {
    const { enemy, after } = watch('action');
    for (let count = 0; count < 200; count++) enemy(500, { blocker: 9 });
    enemy(2950);
    expect(after(20).x).toBe(2950);
  });
});

describe('following a player', () => {
  test('goes to their hero, and to the action while their seat is empty', () => {
    const { state, add, enemy, after, operator } = watch(1);
    enemy(500, { blocker: 9 });
    const player = Object.assign(state.players.get('1'), { hero: add({ x: 2000, owner: 1 }).id });
    expect(after(20).x).toBe(2000);
    player.vacant = true;
    expect([after(5000).x, operator.view, operator.chosen]).toEqual([500, 'action', 1]);
  });

  test('who has no hero goes to where their units fight', () => {
    const { add, enemy, after } = watch(1);
    enemy(500, { class: 'king', hitTick: TICK });
    add({ x: 520, owner: 0, hitTick: TICK });
    add({ x: 1200, owner: 1 });
    add({ x: 2000, owner: 1, range: 300 }).actions.set(ActionTag.RangedAttack, action({ startTick: TICK - 5 }));
    enemy(2200, { hitTick: TICK });
    expect(after(20).x).toBe(2100);
  });
});

describe('the camera', () => {
  test('sets off gently, glides one way, and comes to rest', () => {
    const { enemy, play, after } = watch('action');
    after(20);
    enemy(2500, { blocker: 9 });
    const xs = play(5000).map(({ x }) => x);
    const steps = xs
      .slice(1)
      .map((x, index) => x - xs[index])
      .filter((step) => step !== 0);
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(steps[0]).toBeLessThan(Math.max(...steps) / 3);
    expect(Math.max(...steps)).toBeLessThan((2500 - WHOLE.x) / 25);
    expect(xs.at(-1)).toBe(2500);
  });

  test('cuts after a seek', () => {
    const { feed, enemy, after } = watch('action');
    const fighter = enemy(500, { blocker: 9 });
    after(20);
    fighter.distance = 2500;
    feed.epoch.value++;
    expect(after(20).x).toBe(2500);
  });

  test('with reduced motion stands still between cuts', () => {
    settings.reducedMotion.value = true;
    const { state, add, after } = watch(0);
    const hero = add({ x: 1000, owner: 0 });
    state.players.get('0').hero = hero.id;
    const seen = [1000, 1100, 1200, 1300, 1400].map((x) => ((hero.x = x), after(20).x));
    expect(seen).toEqual([1000, 1000, 1000, 1300, 1300]);
  });

  test('is left to a viewer who moves it, until one press resumes the same view', () => {
    const { camera, operator, enemy, after } = watch('action');
    enemy(1000, { blocker: 9 });
    after(20);
    camera.panBy(-300, 0);
    operator.yieldTo(camera);
    expect(after(2 * UNATTENDED_MS).x).toBe(1300);
    operator.cycle();
    expect([after(5000).x, operator.view]).toEqual([1000, 'action']);
    expect([0, 1, 2, 3].map(() => (operator.cycle(), operator.view))).toEqual([0, 1, 'map', 'action']);
    operator.choose('map');
    expect(after(5000)).toEqual(WHOLE);
  });

  test('resumes by itself in the streaming view', () => {
    const { camera, operator, enemy, after } = watch('action', { clean: true });
    enemy(1000, { blocker: 9 });
    after(20);
    camera.panBy(-300, 0);
    operator.yieldTo(camera);
    expect([after(UNATTENDED_MS - 20).x, after(5000).x]).toEqual([1300, 1000]);
  });
});
