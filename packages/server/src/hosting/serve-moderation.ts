import type { Router } from 'express';
import { adminRoutes } from '../http/admin.ts';
import { NO_MODERATOR, type Identity, type Moderator } from '../match/people.ts';
import type { ServerParts } from './parts.ts';

export interface ModerationService {
  moderator: Moderator;
  /** Throws `Refused` for somebody who is banned. */
  admit(identity: Identity): void;
  /** Call once the matchmaker has started. Gives the admin's routes. */
  start(parts: ServerParts): Promise<Router[]>;
  stop(): void;
}

export function serveModeration(early: Pick<ServerParts, 'settings' | 'log' | 'metrics' | 'store'>): ModerationService {
  const { adminPassword } = early.settings;
  return {
    moderator: NO_MODERATOR,
    admit: () => undefined,
    start: async (parts) => (adminPassword ? [adminRoutes({ ...parts, adminPassword })] : []),
    stop: () => undefined,
  };
}
