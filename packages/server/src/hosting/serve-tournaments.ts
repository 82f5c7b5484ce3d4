import { Router } from 'express';
import type { ServerParts } from './parts.ts';

export function serveTournaments(_parts: ServerParts): Router {
  return Router();
}
