import { Router } from 'express';
import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import { Refused } from '../hosting/refused.ts';
import { isDirectLoopback } from './caller.ts';
import { tokenOf } from './token.ts';
export function apiRoutes({ settings, packs }, directory, lanUrls) {
    return Router()
        .get('/api/info', (request, response) => {
        response.json({
            protocol: PROTOCOL_VERSION,
            pack: packs.current.pack.hash,
            needsPassword: Boolean(settings.password),
            private: settings.private,
            lanUrls: isDirectLoopback(request) ? lanUrls() : [],
        });
    })
        .get('/api/matches', async (_, response) => {
        response.json(await directory.publicListings());
    })
        .post('/api/matches/:code/wake', async (request, response) => {
        const record = await directory.wake(request.params.code, request, tokenOf(request));
        response.json({ code: record.roomId });
    })
        .post('/api/matches/:code/leave', async (request, response) => {
        const token = tokenOf(request);
        if (!token)
            throw new Refused('invalid');
        const record = await directory.wake(request.params.code, request, token);
        await directory.giveUp(record, token);
        response.json({ code: record.roomId });
    });
}
