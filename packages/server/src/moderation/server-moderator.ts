import type { Log } from '../log.ts';
import type { Moderator, Report } from '../match/people.ts';
import type { Metrics, ReportOutcome } from '../metrics.ts';
import type { Reports } from './reports.ts';
import type { Sanctions } from './sanctions.ts';
import type { WordFilter } from './word-filter.ts';

/** A match tells of a report again for only a few lines, so older ids can be forgotten. */
const REMEMBERED_REPORTS = 5000;

export interface ModeratorOptions {
  log: Log;
  metrics: Metrics;
  sanctions: Sanctions;
  /** Null if no operator could read them. */
  reports: Reports | null;
  words: WordFilter | null;
}

/** The log has names, and never chat, an address or a hash. */
export function createModerator({ log, metrics, sanctions, reports, words }: ModeratorOptions): Moderator {
  const seen = new Set<string>();

  function outcomeOf(report: Report): ReportOutcome {
    if (!reports) return 'not_taken';
    return reports.add(report) ? 'kept' : 'dropped';
  }

  return {
    isMuted: (identity) => sanctions.against(identity, 'mute') !== undefined,
    filter: (text) => words?.mask(text) ?? text,

    report(report) {
      const { id, code, reporter, subject } = report;
      if (seen.has(id) || reports?.get(id)) return reports?.update(report);
      seen.add(id);
      const [oldest = ''] = seen;
      if (seen.size > REMEMBERED_REPORTS) seen.delete(oldest);
      const outcome = outcomeOf(report);
      metrics.reports.inc({ outcome });
      log.info({ match: code, reporter: reporter.name, subject: subject.name, outcome }, 'Somebody was reported');
    },

    kicked(code, host, subject) {
      metrics.sanctions.inc({ kind: 'host_kick' });
      log.info({ match: code, host: host.name, subject: subject.name }, 'A host kicked somebody');
    },
  };
}
