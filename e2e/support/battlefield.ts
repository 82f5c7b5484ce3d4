import { resolve } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import type { Rig } from '../../packages/client/src/battle/testing/page.ts';
import { record, type Script } from '../../packages/client/src/battle/testing/recording.ts';
import { bundleSprites } from '../../packages/server/src/content/bundle-sprites.ts';
import type { LoadedPack } from '../../packages/server/src/content/load-pack.ts';
import { levelOf } from '../../packages/shared/src/content/pack.ts';

declare global {
  /** Defined in the page. */
  const rig: Rig;
}

export interface FieldSettings {
  /** The tick to join at. */
  tick?: number;
  /** By default the level's size, which draws it at 1:1. */
  viewport?: { width: number; height: number };
  pixelRatio?: number;
  /** Reduced motion, which also holds animated tiles on their first frame. */
  calm?: boolean;
  /** Claims a GPU, so that WebGL draws even where it is emulated. */
  webgl?: boolean;
}

export interface Field extends AsyncDisposable {
  page: Page;
  ids: Record<string, number>;
  /** What the page has thrown or logged as an error. */
  errors: string[];
}

const PAGE = `<!doctype html><body style="font-family:sans-serif"><main style="position:fixed;inset:0"></main><script type="module" src="page.js"></script>`;
const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'unsafe-inline'";

/** Hides that WebGL is emulated, for which the client would choose the canvas renderer. */
export const CLAIM_GPU = `{
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
  };
}`;

let bundle: Promise<string> | undefined;

/** Built with the client's own settings, so that it has the same parts of Phaser. */
async function pageScript(): Promise<string> {
  const root = resolve(import.meta.dirname, '../../packages/client');
  const rolldownOptions = { input: resolve(root, 'src/battle/testing/page.ts'), output: { codeSplitting: false } };
  const { output } = await build({ root, logLevel: 'error', build: { write: false, rolldownOptions } });
  return output[0].code;
}

/** Opens a page with only the battlefield, which shows a scenario. It needs no build and no server. */
export async function openField(
  browser: Browser,
  { pack, assets }: LoadedPack,
  script: Script,
  settings: FieldSettings = {},
): Promise<Field> {
  const recording = record(pack, script);
  const { width, height } = levelOf(pack, script.level ?? 1).bounds;
  const { tick = 0, viewport = { width, height }, pixelRatio = 1, calm = false } = settings;
  const page = await browser.newPage({ viewport, deviceScaleFactor: pixelRatio });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', async (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    const name = pathname.split('/').at(-1) ?? '';
    if (name === '')
      return route.fulfill({ contentType: 'text/html', headers: { 'content-security-policy': POLICY }, body: PAGE });
    if (name === 'page.js')
      return route.fulfill({ contentType: 'text/javascript', body: await (bundle ??= pageScript()) });
    if (name === 'sprites')
      return route.fulfill({
        json: await bundleSprites(searchParams.get('ids')?.split(',') ?? [], async (id) => assets.get(id) ?? null),
      });
    if (pathname.includes('/maps/')) return route.fulfill({ json: levelOf(pack, Number(name)).art });
    if (name === 'recording') return route.fulfill({ json: recording });
    const contentType = name.endsWith('.svg') ? 'image/svg+xml' : undefined;
    return route.fulfill({ contentType, body: Buffer.from(assets.get(name) ?? []) });
  });
  if (settings.webgl) await page.addInitScript(CLAIM_GPU);
  await page.goto('http://localhost/');
  await page.evaluate((start) => rig.open(start.tick, start.calm), { tick, calm });
  return { page, ids: recording.ids, errors, [Symbol.asyncDispose]: () => page.close() };
}

/** A PNG of a level's bounds at 1:1, with nothing but what Tiled would draw. */
export async function drawBareMap(
  browser: Browser,
  { pack, assets }: LoadedPack,
  level = 1,
  webgl = false,
): Promise<Buffer> {
  const levels = [{ ...levelOf(pack, level), keep: null, starts: [], spots: [] }];
  await using field = await openField(
    browser,
    { pack: { ...pack, levels }, assets },
    { seconds: 0 },
    { calm: true, webgl },
  );
  return await field.page.screenshot();
}
