import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { needChromium } from '../../testing/needs.ts';
import { limitFrameRate } from './frame-rate.ts';
import { openPages } from './open-pages.ts';

export const CHROMIUM = needChromium();

/** Reaches loopback, but isn't a secure context: the page is then as limited as a friend's on the LAN. */
export const LAN_HOST = 'holdline.test';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What Chromium itself logs for a refused request or a lost socket. Pass it as `allow` where one is meant. */
export const NETWORK_ERRORS = /^Failed to load resource|^WebSocket connection to/;

/** The timeout is long because a busy machine with no GPU draws slowly. */
export const PAGE_TIMEOUT_MS = 45_000;

/**
 * Chromium loads its address bar's two popups for each context, at a cost of about a second of CPU time. It reads only
 * the last `--disable-features`, so this list repeats the features that Playwright disables.
 */
const DISABLED_FEATURES = `
  WebUIOmniboxPopup WebUIOmniboxAimPopup
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
  PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning`
  .trim()
  .split(/\s+/);

export function launchBrowser(...flags: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--enable-unsafe-swiftshader',
      `--disable-features=${DISABLED_FEATURES.join()}`,
      '--mute-audio',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      ...flags,
    ],
  });
}

export function onLan(url: string): string {
  return Object.assign(new URL(url), { hostname: LAN_HOST }).href;
}

export interface PlayerOptions extends BrowserContextOptions {
  /** What the browser has stored already, such as `{ name: 'Ada', language: 'zh' }`. */
  stored?: Record<string, unknown>;
  /** Console errors that the test expects. */
  allow?: RegExp;
}

/** A blank page in a profile of its own. `problems` collects errors, decoder warnings and CSP violations. */
export async function newPlayer(browser: Browser, { stored = {}, allow, ...options }: PlayerOptions = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: 'en-GB', ...options });
  context.setDefaultTimeout(PAGE_TIMEOUT_MS);
  const problems: string[] = [];
  context.on('weberror', (error) => problems.push(error.error().stack ?? String(error.error())));
  context.on('console', (message) => {
    const isProblem = message.type() === 'error' || /refId|@colyseus/.test(message.text());
    if (isProblem && !allow?.test(message.text())) problems.push(`${message.text()} (${message.location().url})`);
  });
  await context.addInitScript(
    (values) => {
      addEventListener('securitypolicyviolation', (event) =>
        console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
      );
      if (!location.protocol.startsWith('http')) return;
      for (const [name, value] of Object.entries(values)) localStorage[`holdline.1.${name}`] ??= JSON.stringify(value);
    },
    // Synthesising music takes CPU time that the tests need.
    { musicVolume: 0, ...stored },
  );
  await context.addInitScript(limitFrameRate);
  await context.addInitScript(recordNotices);
  context.on('page', (page) => {
    openPages.add(page);
    page.on('close', () => openPages.delete(page));
  });
  return { page: await context.newPage(), problems };
}

/** Runs in the page. */
function recordNotices() {
  const notices = (globalThis.notices = new Set());
  new MutationObserver(() => {
    for (const notice of document.querySelectorAll('.toast, .hud-banner'))
      if (notice.checkVisibility({ visibilityProperty: true })) notices.add(notice.textContent);
  }).observe(document, { childList: true, subtree: true });
}

/** Waits until a toast or banner has shown this text. On a slow machine it may have gone again before a test looks. */
export async function expectNotice(page: Page, text: string): Promise<void> {
  const shown = () => page.evaluate(() => [...notices].join('\n'));
  await expect.poll(shown, { timeout: PAGE_TIMEOUT_MS }).toContain(text);
}

/** With no GPU, most of a page's CPU time goes on pixels, and this leaves a quarter of them. */
const PIXEL_RATIO = 0.5;

interface PageOptions extends PlayerOptions {
  /** For a test that measures the layout. Otherwise borders and text are rounded to the screen's coarse pixels. */
  exactLayout?: boolean;
}

/**
 * A browser for the enclosing `describe`. The function that it returns opens a player's page,
 * closes it when the test ends, and fails the test if the page had a problem.
 */
export function useBrowser(): (url?: string, options?: PageOptions) => Promise<Page> {
  const browsers: Record<string, Promise<Browser>> = {};
  afterAll(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

  return async (url, { exactLayout = false, ...options } = {}) => {
    const screen = `--force-device-scale-factor=${exactLayout ? 1 : PIXEL_RATIO}`;
    const browser = await (browsers[screen] ??= launchBrowser(screen));
    const { page, problems } = await newPlayer(browser, { deviceScaleFactor: PIXEL_RATIO, ...options });
    onTestFinished(async () => {
      await page.context().close();
      expect(problems).toEqual([]);
    });
    if (url) await page.goto(url);
    return page;
  };
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** The code of the match that the page is in, once it is in one. */
export async function codeOf(page: Page): Promise<string> {
  await page.waitForURL(/#\/(join|watch)\//);
  return new URL(page.url()).hash.split(/[/?]/)[2];
}

/** From the home page to a new lobby. Returns its code. */
export async function createLobby(page: Page): Promise<string> {
  await button(page, 'Create a match').click();
  await page.getByTestId('ready').waitFor();
  return codeOf(page);
}

/** Presses the lobby's main button on each page. The last one starts the match. */
export async function readyUp(...pages: Page[]): Promise<void> {
  for (const page of pages) await page.getByTestId('ready').click();
}

export function resultDialog(page: Page) {
  return page.locator('dialog.result-dialog');
}
