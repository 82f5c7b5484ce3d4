// From a cold cache to a drawn field, on a slow link. It plays the build, so `npm run build` first.
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '@holdline/shared/rules/numbers';
import { chromium } from 'playwright-core';
import { startServer } from '../e2e/support/server.ts';
import { needChromium } from '../testing/needs.ts';
import { narrowLink } from './harness/narrow-link.ts';
import { printTable, printTarget } from './harness/print.ts';

const LINK = { downBitsPerSecond: 1_600_000, upBitsPerSecond: 750_000, roundTripMs: 150 };
const MENU_SECONDS = [0, 4];
const RUNS = 5;
const TARGET_SECONDS = 5;
/** On plain HTTP, browsers take Brotli only from loopback. By this name they get gzip, which is the worse case. */
const HOST = 'holdline.test';

interface Reading {
  /** From the page's address to Play now being there to press. */
  menuSeconds: number;
  /** From the press to the end of the first frame with the field and its HUD. */
  fieldSeconds: number;
  requests: number;
  bytes: number;
}

/** Runs in the page, which keeps its own time so that the driver's delays don't count. */
const STOPWATCH = `globalThis.marks = new Promise((done) => {
  const marks = {};
  addEventListener('click', (event) => (marks.pressedMs = event.timeStamp), { capture: true });
  new MutationObserver((_, observer) => {
    if (document.querySelector('.home-menu')) marks.menuMs ??= performance.now();
    if (!document.querySelector('canvas[data-battlefield]') || !document.querySelector('.hud')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done({ ...marks, drawnMs: performance.now() })));
  }).observe(document, { childList: true, subtree: true });
})`;

async function read(executablePath: string, serverPort: number, secondsInMenu: number): Promise<Reading> {
  await using link = await narrowLink(serverPort, LINK);
  await using browser = await chromium.launch({
    executablePath,
    args: ['--mute-audio', '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
  await page.addInitScript(STOPWATCH);
  await page.goto(`http://${HOST}:${link.port}/`, { waitUntil: 'commit' });
  const play = page.getByRole('button', { name: 'Play now' });
  await play.waitFor();
  await sleep(secondsInMenu * 1000);
  await play.click({ force: true });
  const marks = await page.evaluate<Record<'menuMs' | 'pressedMs' | 'drawnMs', number>>('marks');
  return {
    menuSeconds: marks.menuMs / 1000,
    fieldSeconds: (marks.drawnMs - marks.pressedMs) / 1000,
    ...link.traffic(),
  };
}

function spread(seconds: number[]): string {
  return `${median(seconds).toFixed(1)} (${Math.min(...seconds).toFixed(1)} to ${Math.max(...seconds).toFixed(1)})`;
}

const executablePath = needChromium();
if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM_PATH.');
await using server = await startServer();
const rows = [];
let slowestSeconds = 0;
for (const secondsInMenu of MENU_SECONDS) {
  const readings: Reading[] = [];
  for (let run = 0; run < RUNS; run++) readings.push(await read(executablePath, server.port, secondsInMenu));
  const all = (name: keyof Reading): number[] => readings.map((reading) => reading[name]);
  slowestSeconds = Math.max(slowestSeconds, median(all('fieldSeconds')));
  rows.push([
    secondsInMenu === 0 ? 'At once' : `After ${secondsInMenu} s`,
    spread(all('menuSeconds')),
    spread(all('fieldSeconds')),
    String(Math.max(...all('requests'))),
    String(Math.round(Math.max(...all('bytes')) / 1000)),
  ]);
}
console.log(`Median (and range) of ${RUNS} runs at ${LINK.downBitsPerSecond / 1e6} Mbit/s and ${LINK.roundTripMs} ms`);
printTable(['Play now is pressed', 'Seconds to the menu', 'From the press to the field', 'Requests', 'kB'], ...rows);
printTarget(
  'Play now to a drawn field',
  `${slowestSeconds.toFixed(1)} s`,
  `${TARGET_SECONDS} s`,
  slowestSeconds <= TARGET_SECONDS,
);
