import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { needProgram } from '../../testing/needs.ts';
import { CLAIM_GPU } from './battlefield.ts';
import { CHROMIUM, launchBrowser } from './browser.ts';
import { freePort, until } from './server.ts';

/** The browser operations that a test needs, for any engine. */
export interface Tab extends AsyncDisposable {
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page. */
  run(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

const WINDOW = { width: 1000, height: 700 };
const FIREFOX = needProgram('firefox-esr', 'firefox');
const GECKODRIVER = needProgram('geckodriver');
const WEBKIT_DRIVER = needProgram('WebKitWebDriver');
const XVFB = needProgram('Xvfb');

/** Starts a program in its own process group, so that `stop` also ends the browser that it starts. */
function background(program: string, args: string[], env = {}) {
  const child = spawn(program, args, {
    detached: true,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(child, 'exit');
  child.stdout.resume();
  return { child, stop: () => (child.exitCode === null && process.kill(-child.pid), closed) };
}

/** Playwright drives only its own builds of Firefox and WebKit, so the system's builds are driven by W3C WebDriver. */
async function webDriver(program: string, capabilities: object, env = {}): Promise<Tab> {
  const port = await freePort();
  const driver = background(program, [`--port=${port}`], env);
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await until(() => call('status').catch(() => null));
    session = `session/${(await call('session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await call(`${session}/window/rect`, WINDOW);
  } catch (error) {
    await driver.stop();
    throw error;
  }
  return {
    goto: (url) => call(`${session}/url`, { url }),
    run: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      return call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
    [Symbol.asyncDispose]: () => call(session, undefined, 'DELETE').finally(driver.stop),
  };
}

function firefox(): Promise<Tab> {
  return webDriver(GECKODRIVER, { 'moz:firefoxOptions': { binary: FIREFOX, args: ['-headless'] } });
}

/** WebKitGTK has no headless mode, so it runs on a virtual screen. */
async function webkit(): Promise<Tab> {
  const screen = background(XVFB, ['-displayfd', '1', '-screen', '0', '1280x900x24']);
  const [display] = await once(screen.child.stdout, 'data');
  const tab = await webDriver(WEBKIT_DRIVER, {}, { DISPLAY: `:${String(display).trim()}` }).catch(async (error) => {
    await screen.stop();
    throw error;
  });
  return { ...tab, [Symbol.asyncDispose]: () => Promise.resolve(tab[Symbol.asyncDispose]()).finally(screen.stop) };
}

async function chromiumOnWebGl(): Promise<Tab> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: WINDOW });
  await page.addInitScript(CLAIM_GPU);
  return {
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

export const ENGINES = [
  { name: 'Firefox', isInstalled: FIREFOX && GECKODRIVER, open: firefox },
  { name: 'WebKit', isInstalled: WEBKIT_DRIVER && XVFB, open: webkit },
  { name: 'Chromium on WebGL', isInstalled: CHROMIUM, open: chromiumOnWebGl, renderer: 'webgl' },
];
