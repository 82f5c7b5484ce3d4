import { json, Router, type Request } from 'express';
import { z } from 'zod';
import { normalizeCode } from '@holdline/shared/protocol/code';
import { MAX_CLAIMS, type OwnResult } from '@holdline/shared/protocol/http';
import { Refused } from '../refused.ts';
import type { Archive } from '../store/archive.ts';
import { withoutHistory } from '../store/ended-match.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { passwordCheck } from './password.ts';
import { tokenOf } from './token.ts';

const claimsSchema = z.array(z.object({ code: z.string(), token: z.string() })).max(MAX_CLAIMS);

/** Serves replays, results and records. */
export function resultRoutes(archive: Archive, limiter: AddressLimiter, password: string | undefined): Router {
  const requirePassword = passwordCheck(password, limiter);

  /** Only its code protects a private match, so an unknown code counts as a guess. */
  function byCode<Found>(
    request: Request<{ code: string }>,
    read: (code: string) => Promise<Found | null>,
  ): Promise<Found> {
    const code = normalizeCode(request.params.code);
    return limiter.guess(request, async () => {
      await archive.waitForSave(code);
      return (await read(code)) ?? Promise.reject(new Refused('unknown_code'));
    });
  }

  /** The replay of an unfinished match is a way to watch it, so it needs the password. */
  async function readReplay(code: string, token?: string): Promise<{ file: Uint8Array; isOpen: boolean } | null> {
    // This is read first, so that a file from before the match's end is never treated as open.
    const isOpen = !password || (await archive.hasEnded(code));
    const file = await archive.replay(code, token);
    return file && { file, isOpen };
  }

  return Router()
    .get('/api/replays/:code', async (request, response) => {
      const { file, isOpen } = await byCode(request, (code) => readReplay(code, tokenOf(request)));
      if (!isOpen) await requirePassword(request);
      response.attachment(`${normalizeCode(request.params.code)}.holdline-replay`).type('application/gzip');
      response.set('Content-Length', String(file.length)).end(file);
    })
    .get('/api/results/:code', async (request, response) => {
      const result = await byCode(request, (code) => archive.result(code, tokenOf(request)));
      response.json('history' in request.query ? result : withoutHistory(result));
    })
    .post('/api/results', json({ limit: '8kb' }), async (request, response) => {
      const claims = claimsSchema.safeParse(request.body).data;
      if (!claims) throw new Refused('invalid');
      const results: OwnResult[] = [];
      for (const claim of claims) {
        const code = normalizeCode(claim.code);
        // Without the right token every code gets the same answer, so a claim is not a guess.
        limiter.countCall(request);
        await archive.waitForSave(code);
        const own = await archive.ownResult({ ...claim, code });
        results.push(own && { ...own, result: withoutHistory(own.result) });
      }
      response.json(results);
    })
    .get('/api/records', async (_, response) => {
      response.json(await archive.records());
    });
}
