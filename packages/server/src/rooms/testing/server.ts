import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer, type ServerHooks } from '../../hosting/server.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../hosting/settings.ts';
import { reach } from './clients.ts';

export * from './clients.ts';

/**
 * The real server in this process, on a free port. Only one can run at a time in a test file.
 * `await using server = await startTestServer()` stops it by itself.
 */
export async function startTestServer(settings: Partial<Settings> = {}, hooks: ServerHooks = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'holdline-'));
  const allSettings: Settings = {
    ...DEFAULT_SETTINGS,
    port: 0,
    host: '127.0.0.1',
    data: scratch,
    logLevel: 'error',
    // A busy test machine is not an overloaded server.
    maxTickLatenessMs: 60_000,
    ...settings,
  };
  const server = await startServer(allSettings, hooks);
  let stopping;
  const stop = () => (stopping ??= server.stop().then(() => rmSync(scratch, { recursive: true, force: true })));
  return {
    ...reach(server.urls.local),
    port: server.port,
    settings: allSettings,
    log: server.log,
    packs: server.packs,
    rooms: server.rooms,
    /** The live room; its `match` is the authority. */
    room: (code: string) => server.rooms.get(code),
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
