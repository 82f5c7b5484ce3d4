import { afterEach, expect, test, vi } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../server/src/content/default-pack.ts';
import { loadPack } from '../../../server/src/content/load-pack.ts';
import { applyAttributeChange } from '../../../server/src/sim/attributes/change.ts';
import { Attribute } from '../../../server/src/sim/attributes/sets.ts';
import { slowParty } from '../battle/testing/slow-party.ts';
import { Controller } from './controller.ts';
import { InputState } from './input-state.ts';
import { listenToKeyboard } from './keyboard.ts';
import { OrderSender } from './order-sender.ts';
import { PowerCaster } from './power-caster.ts';

vi.hoisted(() =>
  Object.assign(globalThis, { innerWidth: 800, innerHeight: 600, matchMedia: () => ({ matches: false }) }),
);

const pack = structuredClone(loadPack(DEFAULT_PACK_DIR).pack);
pack.levels[0].prepTime = 3600;
/** Longer than a round trip. */
const ANSWER_MS = 400;

afterEach(() => vi.unstubAllGlobals());

/** The first player's controller, in a real match. */
function seated(played, heroes) {
  const party = slowParty(played, { heroes });
  const [{ session, scene }] = party.players;
  const [inputState, orders] = [new InputState(), new OrderSender(session, session, () => {})];
  const field = { positionOf: (id) => scene.actors.get(id).walk.position };
  const controller = new Controller(field, inputState, orders, new PowerCaster(inputState, orders));
  const play = (ms) => party.play(ms, () => controller.caster.update());
  const fell = () =>
    applyAttributeChange(party.match.world, party.pawn(), Attribute.Health, 0, party.pawn(), 'OverrideBase');
  const actionOf = ({ tag }) => session.state.players.get('0').actions.get(tag);
  return { controller, inputState, session, party, play, fell, actionOf };
}

test('a charge is called off when the hero that casts it falls, and starts no cooldown', async () => {
  const { controller, inputState, play, fell, actionOf } = seated(pack, ['duellist', 'captain']);
  const { shatter } = pack.powers;
  controller.caster.start(shatter);
  await play(ANSWER_MS);
  expect(actionOf(shatter).running).toBe(true);
  fell();
  await play(ANSWER_MS);
  controller.caster.release();
  await play(ANSWER_MS);
  expect(actionOf(shatter).running).toBe(false);
  expect(controller.orders.predicted.powerReadyTick(shatter)).toBeLessThanOrEqual(controller.orders.feed.tick());
  expect(inputState.charge.value).toBeNull();
});

test('a charge that needs no hero outlasts its fall', async () => {
  const { controller, play, fell, actionOf } = seated(pack, ['captain', 'ranger']);
  controller.caster.start(pack.powers.barrage);
  fell();
  await play(2 * ANSWER_MS);
  expect(actionOf(pack.powers.barrage).running).toBe(true);
});

test('the key that calls for help marks the pointer, or the hero while it is down', async () => {
  const { controller, session, party, play, fell } = seated(pack, ['captain', 'ranger']);
  const request = vi.spyOn(session, 'request');
  controller.inputState.pointer.value = { x: 300, y: 200, drawn: false };
  controller.ping('help');
  expect(request).toHaveBeenLastCalledWith('ping', { x: 300, y: 200, kind: 'help' });
  fell();
  await play(ANSWER_MS);
  controller.ping('help');
  const { x, y } = party.truth();
  expect(request).toHaveBeenLastCalledWith('ping', { x: Math.round(x), y: Math.round(y), kind: 'help' });
});

test.each([
  ['ShiftRight', true],
  ['ShiftLeft', false],
])('whether %s fires a power that a pack puts on the right Shift key: %s', (code, fires) => {
  const played = structuredClone(pack);
  played.powers.rally.keys = [{ input: 'ShiftRight', limit: -1, hold: -1 }];
  const { controller } = seated(played, ['captain', 'ranger']);
  const start = vi.spyOn(controller.caster, 'start');
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { addEventListener() {}, querySelector: () => null });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('Element', class {});
  const listening = new AbortController();
  listenToKeyboard(controller, {}, listening.signal);
  page.dispatchEvent(Object.assign(new Event('keydown'), { code, key: 'Shift', shiftKey: true }));
  listening.abort();
  expect(start.mock.calls).toEqual(fires ? [[played.powers.rally]] : []);
});
