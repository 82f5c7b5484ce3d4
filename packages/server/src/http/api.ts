import { Router } from 'express';
import { PROTOCOL_VERSION } from '@holdline/shared/protocol/constants';
import type { ServerInfo } from '@holdline/shared/protocol/http';
import type { Directory } from '../matchmaking/directory.ts';
import { Refused } from '../refused.ts';
import type { PackRegistry } from '../rooms/pack-registry.ts';
import type { AddressLimiter } from './address-limiter.ts';
import { isDirectLoopback } from './caller.ts';
import type { HttpSettings } from './settings.ts';
import { tokenOf } from './token.ts';
import { findOrRestoreMatch } from './find-match.ts';

export function infoRoute(settings: HttpSettings, packs: PackRegistry, lanUrls: () => string[]): Router {
  return Router().get('/api/info', (request, response) => {
    response.json({
      protocol: PROTOCOL_VERSION,
      pack: packs.current.pack.hash,
      packs: packs.list(),
      takesReports: Boolean(settings.adminPassword),
      needsPassword: Boolean(settings.password),
      private: settings.private,
      lanUrls: isDirectLoopback(request) ? lanUrls() : [],
    } satisfies ServerInfo);
  });
}

export function matchRoutes(directory: Directory, limiter: AddressLimiter): Router {
  return Router()
    .get('/api/matches', async (_, response) => {
      response.json(await directory.publicListings());
    })
    .post('/api/matches/:code/wake', async (request, response) => {
      const record = await findOrRestoreMatch(directory, limiter, request, tokenOf(request));
      response.json({ code: record.roomId });
    })
    .post('/api/matches/:code/leave', async (request, response) => {
      const token = tokenOf(request);
      if (!token) throw new Refused('invalid');
      const record = await findOrRestoreMatch(directory, limiter, request, token);
      await directory.giveUp(record, token);
      response.json({ code: record.roomId });
    });
}
