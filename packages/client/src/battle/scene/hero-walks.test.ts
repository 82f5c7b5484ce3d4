import { distanceBetween } from '@holdline/shared/rules/geometry';
import { heroStart } from '@holdline/shared/rules/heroes';
import { nearestPlace } from '@holdline/shared/rules/roads';
import { toSeconds } from '@holdline/shared/rules/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../../server/src/content/default-pack.ts';
import { loadPack } from '../../../../server/src/content/load-pack.ts';
import { applyAttributeChange } from '../../../../server/src/sim/attributes/change.ts';
import { Attribute } from '../../../../server/src/sim/attributes/sets.ts';
import { giveStatus } from '../../../../server/src/sim/combat/health.ts';
import { FRAME_MS, slowParty } from '../testing/slow-party.ts';

const pack = structuredClone(loadPack(DEFAULT_PACK_DIR).pack);
for (const level of pack.levels) level.prepTime = 3600;
const SPEED = 120;
Object.assign(pack.heroes.captain, { speed: SPEED, reviveTime: 3 });
Object.assign(pack.rules.hero, {
  sprintFactor: 1.5,
  sprintTime: 2,
  dashDistance: 150,
  dashTime: 0.25,
  dashCooldown: 1,
});
pack.statuses.stun.duration = 1;
const [SPRINT_SPEED, DASH_SPEED] = [180, 600];
const ROUNDING_PX = 0.01;

// On the first map, the road leaves the keep downwards from 1344, 384, and winds west to a loop.
const FAR = { kind: 'move', x: 1088, y: 550 };
const NEAR = { kind: 'move', x: 1344, y: 420 };

const afflict = (party, status) => giveStatus(party.match.world, party.pawn(), status, party.pawn());
const fell = (party) =>
  applyAttributeChange(party.match.world, party.pawn(), Attribute.Health, 0, party.pawn(), 'OverrideBase');

/** Plays, and returns each player's view of the hero's steps: how fast it was drawn, and whether it turned back. */
async function watch(party, ms) {
  const views = party.players.map((player) => ({ player, last: null, speeds: [], turns: 0 }));
  const places = (hero) => ({ drawn: { x: hero.x, y: hero.y }, road: hero.walk.position });
  let before = views.map(({ player }) => places(player.hero()));
  await party.play(ms, () => {
    const after = views.map(({ player }) => places(player.hero()));
    for (const [index, view] of views.entries()) {
      const seconds = toSeconds(view.player.scene.clock.stepTicks);
      const [from, to] = [before[index], after[index]];
      view.speeds.push(Math.max(distanceBetween(from.drawn, to.drawn) - ROUNDING_PX, 0) / (seconds || 1e-9));
      const step = { x: to.road.x - from.road.x, y: to.road.y - from.road.y };
      if (Math.hypot(step.x, step.y) < 0.3) continue;
      if (view.last && step.x * view.last.x + step.y * view.last.y < 0) view.turns++;
      view.last = step;
    }
    before = after;
  });
  return views.map(({ speeds, turns }) => ({ speeds, turns, fastest: Math.max(...speeds) }));
}

function expectAllAgree(party) {
  for (const player of party.players)
    expect(distanceBetween(player.hero().walk.position, party.truth())).toBeLessThan(ROUNDING_PX);
}

/** A party whose first hero is well on its way. */
async function walking() {
  const party = slowParty(pack);
  void party.order(FAR);
  await party.play(1000);
  return party;
}

describe('with 200 ms of round trip', () => {
  test('a walk starts in the frame of its order, and keeps an even pace for its player and a teammate', async () => {
    const party = slowParty(pack);
    void party.order(FAR);
    await party.play(FRAME_MS);
    expect(party.players.map((player) => player.hero().isWalking)).toEqual([true, false]);
    await party.play(1000);
    for (const { speeds, turns } of await watch(party, 2500)) {
      expect(Math.min(...speeds)).toBeGreaterThan(0.97 * SPEED);
      expect(Math.max(...speeds)).toBeLessThanOrEqual(SPEED);
      expect(turns).toBe(0);
    }
    await party.play(4000);
    expectAllAgree(party);
    expect(distanceBetween(party.truth(), FAR)).toBeLessThan(1);
  });

  test('the answer changes nothing in a walk that was predicted rightly', async () => {
    const party = slowParty(pack);
    await party.play(500);
    const start = party.players[0].hero().walk.position;
    void party.order(FAR);
    let ticks = 0;
    await party.play(1200, () => (ticks += party.players[0].scene.clock.stepTicks));
    // The first stretch is straight, and the step away from the teammate comes out of the same pace.
    const asidePx = Math.hypot(20, 8);
    expect(party.players[0].hero().walk.position.y - start.y).toBeCloseTo(SPEED * toSeconds(ticks) - asidePx, 0);
  });

  test('orders that replace each other before their answers never turn the hero back', async () => {
    const party = slowParty(pack);
    for (let y = 450; y <= 570; y += 12) {
      void party.order({ kind: 'move', x: 1344, y });
      for (const { turns, fastest } of await watch(party, 100)) expect([turns, fastest <= SPEED]).toEqual([0, true]);
    }
    for (const { turns } of await watch(party, 1500)) expect(turns).toBe(0);
    expectAllAgree(party);
  });

  test('an order to stop where it is drawn stops it there, and a teammate sees no overshoot', async () => {
    const party = await walking();
    await party.play(1000);
    const { x, y } = party.players[0].hero().walk.position;
    const watched = watch(party, 1500);
    void party.order({ kind: 'move', x, y });
    for (const { turns } of await watched) expect(turns).toBe(0);
    expectAllAgree(party);
    expect(distanceBetween(party.truth(), { x, y })).toBeLessThan(3);
  });

  test.each([
    ['sprint', { kind: 'sprint', on: true }, SPRINT_SPEED],
    ['dash', { kind: 'dash' }, DASH_SPEED],
  ])('a %s starts in the frame of its order, and a teammate sees it at the same speed', async (_name, order, speed) => {
    const party = await walking();
    void party.order(order);
    const [own, mate] = await watch(party, 3000);
    expect(own.speeds[0]).toBeGreaterThan(0.95 * speed);
    for (const { fastest, turns } of [own, mate]) {
      expect(fastest / speed).toBeCloseTo(1, 1);
      expect([turns, fastest <= speed]).toEqual([0, true]);
    }
    for (const player of party.players)
      expect(player.hero().starts['Hero.Dash']).toBe(speed === DASH_SPEED ? 1 : undefined);
    await party.play(3000);
    expectAllAgree(party);
  });

  test('a dash from a standstill goes its whole length, once', async () => {
    const party = slowParty(pack);
    void party.order({ kind: 'dash', x: 1344, y: 576 });
    for (const { turns } of await watch(party, 1000)) expect(turns).toBe(0);
    expectAllAgree(party);
    expect(distanceBetween(party.truth(), heroStart(party.map))).toBeCloseTo(150, 0);
  });

  test.each(['stun', 'slow'])('news of a %s never draws it back', async (status) => {
    const party = await walking();
    afflict(party, status);
    for (const { turns, fastest } of await watch(party, 9000)) expect([turns, fastest <= SPEED]).toEqual([0, true]);
    expectAllAgree(party);
  });

  test('it stands while it is stunned', async () => {
    const party = await walking();
    afflict(party, 'stun');
    await party.play(400);
    expect(party.order(NEAR)).toBe('blocked');
    for (const { fastest } of await watch(party, 500)) expect(fastest).toBe(0);
  });

  test.each([
    ['a move', FAR, SPEED],
    ['a dash', { kind: 'dash', x: 1344, y: 576 }, DASH_SPEED],
  ])('after %s that is refused, it walks back', async (_name, order, speed) => {
    const party = slowParty(pack);
    const answer = party.order(order);
    afflict(party, 'stun');
    const [own, mate] = await watch(party, 2500);
    expect(await answer).toEqual({ ok: false, reason: 'blocked' });
    expect([own.turns, own.fastest <= speed, mate.fastest]).toEqual([1, true, 0]);
    expectAllAgree(party);
  });

  test('after an order that is lost with the link, it walks back', async () => {
    const party = slowParty(pack);
    void party.order(FAR);
    await party.play(50);
    party.players[0].dropLink();
    const [own] = await watch(party, 1000);
    expect(own.fastest).toBeLessThanOrEqual(SPEED);
    expectAllAgree(party);
    expect(distanceBetween(party.truth(), heroStart(party.map))).toBeLessThan(ROUNDING_PX);
  });

  test('it lies where it fell, holds its last frame, and then is at the keep in one frame', async () => {
    const party = await walking();
    fell(party);
    for (const { fastest } of await watch(party, 2500)) expect(fastest).toBeLessThanOrEqual(SPEED);
    expectAllAgree(party);
    expect(party.order(NEAR)).toBe('blocked');
    const { death } = pack.heroes.captain.sprite.animations;
    expect(party.players[0].hero()).toMatchObject({ animation: death, frame: death.frames.length - 1 });
    for (const { speeds } of await watch(party, 900)) expect(speeds.filter((speed) => speed > SPEED)).toHaveLength(1);
    expectAllAgree(party);
    for (const { scene } of party.players)
      expect(scene.effects.active.map(({ sprite }) => sprite)).toContain(pack.visuals.revive);
  });

  test('a pause holds it, and at double speed it is still within its pace', async () => {
    const party = await walking();
    const vote = (topic) => ['p0', 'p1'].map((id) => party.match.request(id, 'vote', { topic, yes: true }));
    vote('pause');
    await party.play(300);
    expect(party.match.state.phase).toBe('paused');
    for (const { fastest } of await watch(party, 500)) expect(fastest).toBe(0);
    vote('resume');
    while (party.match.state.phase === 'paused') await party.play(100);
    vote('speed');
    for (const { turns, fastest } of await watch(party, 8000)) expect([turns, fastest <= SPEED]).toEqual([0, true]);
    expect(party.match.state.speed).toBe(2);
    expectAllAgree(party);
  });

  test('after a jump in time it is where the state has it, and walks on', async () => {
    const party = await walking();
    const mate = party.players[1];
    mate.session.epoch.value++;
    await party.play(FRAME_MS);
    expect(distanceBetween(mate.hero().walk.position, party.truth())).toBeLessThan(SPEED * toSeconds(2));
    expect((await watch(party, 7000))[1].turns).toBe(0);
    expectAllAgree(party);
  });

  test('whatever is ordered and whatever befalls it, it keeps to the road and its pace, and ends in the right place', async () => {
    const event = fc.record({
      kind: fc.constantFrom('move', 'move', 'move', 'nudge', 'dash', 'aimed', 'sprint', 'rest', 'stun', 'slow'),
      x: fc.double({ min: 0, max: 1, noNaN: true }),
      waypoint: fc.nat(),
      waitMs: fc.constantFrom(20, 80, 150, 400, 1500),
    });
    const jitter = fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 1, maxLength: 7 });
    const level = fc.integer({ min: 1, max: pack.levels.length });
    await fc.assert(
      fc.asyncProperty(
        level,
        jitter,
        fc.array(event, { minLength: 8, maxLength: 25 }),
        async (level, jitterMs, events) => {
          const party = slowParty(pack, { level, jitterMs });
          const { waypoints } = party.map;
          const check = async (ms) => {
            let before = party.players.map((player) => ({ ...player.hero().body }));
            let [overPace, offRoad, apart] = [0, 0, 0];
            await party.play(ms, () => {
              for (const [index, { hero, scene }] of party.players.entries()) {
                const { position } = hero().walk;
                const mostPx = hero().pace * toSeconds(scene.clock.stepTicks);
                overPace = Math.max(overPace, distanceBetween(before[index], hero()) - mostPx);
                offRoad = Math.max(offRoad, distanceBetween(position, nearestPlace(party.map, position)));
                apart = Math.max(apart, distanceBetween(position, party.truth()));
              }
              before = party.players.map((player) => ({ ...player.hero().body }));
            });
            expect(overPace).toBeLessThan(ROUNDING_PX);
            // Heroes step across between roads that are within the block radius of each other.
            expect(offRoad).toBeLessThanOrEqual(pack.rules.blockRadius / 2);
            // A dash that one side has made and the other not yet, and the news that is on its way.
            expect(apart).toBeLessThan(150 + SPRINT_SPEED * 0.6);
          };
          for (const { kind, x, waypoint, waitMs } of events) {
            const [goal, here] = [waypoints[waypoint % waypoints.length], party.players[0].hero()];
            if (kind === 'stun' || kind === 'slow') afflict(party, kind);
            else if (kind === 'sprint' || kind === 'rest') void party.order({ kind: 'sprint', on: kind === 'sprint' });
            else if (kind === 'dash') void party.order({ kind });
            else if (kind === 'nudge')
              void party.order({ kind: 'move', x: here.x + 80 * x - 40, y: here.y + 40 - 80 * x });
            else void party.order({ kind: kind === 'aimed' ? 'dash' : kind, x: goal.x + x, y: goal.y });
            await check(waitMs);
          }
          do await check(1500);
          while (party.pawn().walker || party.players.some(({ hero }) => hero().walk.isUnderWay));
          expectAllAgree(party);
        },
      ),
      { seed: 17, numRuns: 30 },
    );
  });
});
