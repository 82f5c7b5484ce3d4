import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Observation } from '../../packages/client/src/battle/observation.ts';
import { PAGE_TIMEOUT_MS, readyUp } from './browser.ts';
import type { PackOptions } from './edited-pack.ts';
import { fastPack } from './fast-pack.ts';
import { usePackServer } from './pack-server.ts';

export const SMALL = { viewport: { width: 900, height: 560 }, reducedMotion: 'reduce' } as const;

/** A server of the fast pack for the enclosing `describe`. No bot takes over an absent player's seat. */
export function useFastServer(options?: PackOptions) {
  return usePackServer(['--grace-seconds', '600'], () => fastPack(options));
}

export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: PAGE_TIMEOUT_MS });
}

/** What the battlefield drew in its last frame. */
export function observe(page: Page): Promise<Observation> {
  return page.evaluate(() => document.querySelector('canvas[data-battlefield]').observe());
}

/** Waits until the HUD is up and the map has been fitted inside it. */
export async function inBattle(page: Page) {
  await page.locator('.hud[data-phase=running]').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Seats the page alone in a running match, and returns a spectator's connection, which shows the server's state. */
export async function playAlone(server, page: Page, options, url = server.url) {
  const opener = await server.create(options);
  await opener.request('leaveSeat');
  await page.goto(`${url}#/join/${opener.code}`);
  await readyUp(page);
  await inBattle(page);
  return opener;
}

/** The spots of one kind, from left to right. On the first map every enemy passes the first melee spot. */
export async function spotsOf(page: Page, kind: 'melee' | 'ranged') {
  return (await observe(page)).spots.filter((spot) => spot.kind === kind).sort((a, b) => a.client.x - b.client.x);
}

export function card(page: Page, classId: string) {
  return page.locator(`.class-dock [data-class=${classId}]`);
}

export function clickSpot(page: Page, { client }: { client: { x: number; y: number } }) {
  return page.mouse.click(client.x, client.y);
}

export async function placeByMouse(page: Page, classId: string, spot) {
  await card(page, classId).click();
  await clickSpot(page, spot);
}

/** Waits until the page shows the server's unit on the spot. A predicted one has a negative id. */
export async function confirmedOn(page: Page, spot) {
  await eventually(
    async () => (await observe(page)).actors.find((actor) => actor.spot === spot.id)?.id ?? 0,
  ).toBeGreaterThan(0);
}

/** Selects the unit on the spot, once the server has confirmed it. Returns its id. */
export async function selectByMouse(page: Page, spot) {
  await confirmedOn(page, spot);
  await clickSpot(page, spot);
  return Number(await page.locator('.inspector').getAttribute('data-unit'));
}

export async function creditsOf(page: Page) {
  return Number(await page.locator('.own-credits').textContent());
}

/** The units that players have placed or summoned, which leaves out their heroes. */
export function defendersOf({ state }) {
  const heroes = [...state.players.values()].map(({ hero }) => hero);
  return [...state.entities.values()].filter(({ id, kind }) => kind === 'defender' && !heroes.includes(id));
}

export function heroOf({ state }, seat = 0) {
  return state.entities.get(String(state.players.get(String(seat)).hero));
}

export function actionOf({ state }, tag: string) {
  return state.players.get('0').actions.get(tag);
}

/** The tag of each action that the page asks for from now on, as it leaves on a socket. */
export function actionsSent(page: Page): string[] {
  const tags: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const tag = /(Action|Hero)\.[A-Z][a-z]+/.exec(payload.toString('latin1'));
      if (tag) tags.push(tag[0]);
    }),
  );
  return tags;
}

/**
 * Real key presses, stamped `gapMs` apart however slowly this machine delivers them.
 * A pair is a physical key and the character that the keyboard layout gives it.
 */
export async function pressKeys(page: Page, keys: (string | [code: string, key: string])[], gapMs = 80) {
  const devtools = await page.context().newCDPSession(page);
  const firstMs = Date.now();
  // Waiting for each in turn would let a slow machine turn a press into a hold.
  const events = keys.flatMap((entry, index) => {
    const [code, key] = typeof entry === 'string' ? [entry, entry.slice(3).toLowerCase()] : entry;
    const timestamp = (firstMs + index * gapMs) / 1000;
    return ['keyDown', 'keyUp'].map((type) => ({ type, code, key, timestamp }));
  });
  await Promise.all(events.map((event) => devtools.send('Input.dispatchKeyEvent', event)));
  await devtools.detach();
}
