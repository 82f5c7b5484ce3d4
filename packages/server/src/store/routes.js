import { json, Router } from 'express';
import { z } from 'zod';
import { normalizeCode } from '@holdline/shared/protocol/code';
import { MAX_CLAIMS } from '@holdline/shared/protocol/http';
import { Refused } from '../hosting/refused.ts';
import { requirePassword } from '../http/password.ts';
import { tokenOf } from '../http/token.ts';
import { nullIfDamaged } from './encoding.ts';
const claimsSchema = z.array(z.object({ code: z.string(), token: z.string() })).max(MAX_CLAIMS);
/** `settled` waits for this node's saves, so that a match that has just ended is already there to be read. */
export function storeRoutes(store, parts, answering, settled) {
    const { gate, settings } = parts;
    let readingRecords = null;
    /** A code is all that guards a private match, so a miss counts as a guess. */
    function byCode(request, read) {
        const code = normalizeCode(request.params.code);
        return gate.guess(request, async () => {
            await settled(code);
            return (await answering(read(code), code)) ?? Promise.reject(new Refused('unknown_code'));
        });
    }
    /** Until a match has ended, its replay is a way to watch it. */
    async function readReplay(code) {
        // Asked first, so that a match that ends in between is still guarded.
        const isOpen = !settings.password || (await store.result(code).catch(nullIfDamaged)) !== null;
        const file = await store.replay(code);
        return file && { file, isOpen };
    }
    return (Router()
        .get('/api/replays/:code', async (request, response) => {
        const { file, isOpen } = await byCode(request, readReplay);
        if (!isOpen)
            await requirePassword(parts, request);
        response.attachment(`${normalizeCode(request.params.code)}.holdline-replay`).type('application/gzip');
        response.set('Content-Length', String(file.length)).end(file);
    })
        .get('/api/results/:code', async (request, response) => {
        const token = tokenOf(request);
        const read = async (code) => (token && (await store.ownResult({ code, token }))?.result) || store.result(code);
        response.json(await byCode(request, read));
    })
        // Without its token a claim is answered alike for every code, so a miss is no guess.
        .post('/api/results', json({ limit: '8kb' }), async (request, response) => {
        const claims = claimsSchema.safeParse(request.body).data;
        if (!claims)
            throw new Refused('invalid');
        const results = [];
        for (const claim of claims) {
            const code = normalizeCode(claim.code);
            await gate.countCall(request);
            await settled(code);
            results.push(await answering(store.ownResult({ ...claim, code }).catch(nullIfDamaged)));
        }
        response.json(results);
    })
        .get('/api/records', async (_, response) => {
        // Callers that arrive together share one read, so that they can't crowd out the saves.
        readingRecords ??= answering(store.records()).finally(() => (readingRecords = null));
        response.json(await readingRecords);
    }));
}
