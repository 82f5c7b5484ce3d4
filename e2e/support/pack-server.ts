import { afterAll, beforeAll } from 'vitest';
import { startServer } from './server.ts';

/** A server with these flags for the enclosing `describe`, on a pack that is written first and removed afterwards. */
export function usePackServer(args: string[], writePack: () => { dir: string; remove(): void }) {
  let pack;
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    pack = writePack();
    Object.assign(server, await startServer({ args: ['--content', pack.dir, ...args] }));
  });
  afterAll(async () => {
    await server.stop?.();
    pack?.remove();
  });
  return server;
}
