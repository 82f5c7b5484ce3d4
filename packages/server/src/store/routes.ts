import { Router, type Request } from 'express';
import { normalizeCode } from '@holdline/shared/protocol/code';
import type { Records } from '@holdline/shared/protocol/http';
import type { ServerParts } from '../hosting/plugin.ts';
import { Refused } from '../hosting/refused.ts';
import type { Answering } from './answering.ts';
import type { Store } from './store.ts';

/** `settled` waits for this node's saves, so that a match that has just ended is already there to be read. */
export function storeRoutes(
  store: Store,
  { gate }: ServerParts,
  answering: Answering,
  settled: (code: string) => Promise<void>,
): Router {
  let readingRecords: Promise<Records> | null = null;

  /** A code is all that guards a private match, so a miss counts as a guess. */
  function byCode<Found>(
    request: Request<{ code: string }>,
    read: (code: string) => Promise<Found | null>,
  ): Promise<Found> {
    const code = normalizeCode(request.params.code);
    return gate.guess(request, async () => {
      await settled(code);
      return (await answering(read(code), code)) ?? Promise.reject(new Refused('unknown_code'));
    });
  }

  return Router()
    .get('/api/replays/:code', async (request, response) => {
      const file = await byCode(request, (code) => store.replay(code));
      response.attachment(`${normalizeCode(request.params.code)}.holdline-replay`).type('application/gzip');
      response.set('Content-Length', String(file.length)).end(file);
    })
    .get('/api/results/:code', async (request, response) => {
      response.json(await byCode(request, (code) => store.result(code)));
    })
    .get('/api/records', async (_, response) => {
      // Callers that arrive together share one read, so that they can't crowd out the saves.
      readingRecords ??= answering(store.records()).finally(() => (readingRecords = null));
      response.json(await readingRecords);
    });
}
