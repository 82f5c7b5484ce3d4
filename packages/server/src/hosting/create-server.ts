import { UserError } from '../user-error.ts';
import { readOptions } from './read-options.ts';
import type { Server, ServerOptions } from './server-options.ts';
import { startServer } from './server.ts';

/** Colyseus's matchmaker is a singleton, and a second server would take it from the first. */
let isTaken = false;

/** Starts the whole server, and resolves once it listens. A process can run one at a time. */
export async function createServer(options: ServerOptions = {}): Promise<Server> {
  const { settings, hooks } = readOptions(options);
  if (isTaken) {
    throw new UserError(
      'This process already runs a Holdline server, and can run only one at a time. Await its close() first, or use another process.',
    );
  }
  isTaken = true;
  const { urls, port, app, stop } = await startServer(settings, { hooks }).catch((error: unknown) => {
    isTaken = false;
    throw error;
  });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= stop().finally(() => (isTaken = false)));
  return { url: urls.local.replace(/\/$/, ''), port, app, close };
}
