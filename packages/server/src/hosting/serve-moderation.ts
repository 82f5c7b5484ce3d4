import { matchMaker } from '@colyseus/core';
import type { Router } from 'express';
import { adminRoutes } from '../http/admin.ts';
import type { Log } from '../log.ts';
import type { Identity, Moderator } from '../match/people.ts';
import { expelBanned } from '../moderation/expel-banned.ts';
import { Nodes } from '../moderation/nodes.ts';
import { Reports } from '../moderation/reports.ts';
import { Sanctions } from '../moderation/sanctions.ts';
import { createModerator } from '../moderation/server-moderator.ts';
import type { WordFilter } from '../moderation/word-filter.ts';
import { loadWordList } from '../moderation/word-list.ts';
import type { ServerParts } from './parts.ts';

export interface ModerationService {
  moderator: Moderator;
  /** Throws `Refused` for somebody who is banned. */
  admit(identity: Identity): void;
  /** Call once the matchmaker has started. Gives the admin's routes. */
  start(parts: ServerParts): Promise<Router[]>;
  stop(): void;
}

/** Sanctions and drains reach a node that has no admin password. Only reports and the routes need one. */
export function serveModeration(early: Pick<ServerParts, 'settings' | 'log' | 'metrics' | 'store'>): ModerationService {
  const { settings, log, metrics } = early;
  const { adminPassword, wordList } = settings;
  const words = wordList ? readWords(wordList, log) : null;
  const sanctions = new Sanctions(early);
  const reports = adminPassword ? new Reports(early, settings.keepReportDays) : null;
  metrics.gauge('open_reports', 'Reports that wait for the operator', () => reports?.all().length ?? 0);
  metrics.gauge('active_bans', 'Bans in force', () => sanctions.ofKind('ban').length);
  metrics.gauge('active_mutes', 'Mutes in force', () => sanctions.ofKind('mute').length);

  return {
    moderator: createModerator({ log, metrics, sanctions, reports, words }),
    admit: (identity) => sanctions.admit(identity),

    async start(parts) {
      const nodes = new Nodes(parts);
      metrics.gauge('draining', 'Whether this node is draining', () => Number(parts.rooms.isDraining));
      expelBanned(sanctions, parts.rooms);
      await Promise.all([sanctions.start(matchMaker.presence), reports?.start(matchMaker.presence), nodes.start()]);
      return adminPassword && reports ? [adminRoutes({ ...parts, adminPassword, sanctions, reports, nodes })] : [];
    },

    stop() {
      sanctions.stop();
      reports?.stop();
    },
  };
}

function readWords(file: string, log: Log): WordFilter {
  const { words, count } = loadWordList(file);
  if (count === 0) log.warn('The word list has no entries, so nothing is masked');
  else log.info({ entries: count }, 'The word list was read');
  return words;
}
