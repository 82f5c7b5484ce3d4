import type { Log } from '../log.ts';
import type { Moderator, Report } from '../match/people.ts';
import type { Metrics, ReportOutcome } from '../metrics.ts';
import type { Reports } from './reports.ts';
import type { Sanctions } from './sanctions.ts';
import type { WordFilter } from './word-filter.ts';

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
  function outcomeOf(report: Report): ReportOutcome {
    if (!reports) return 'not_taken';
    return reports.add(report) ? 'kept' : 'dropped';
  }

  return {
    isMuted: (identity) => sanctions.against(identity, 'mute') !== undefined,
    filter: (text) => words?.mask(text) ?? text,

    report(report) {
      const { code, reporter, subject } = report;
      const outcome = outcomeOf(report);
      metrics.reports.inc({ outcome });
      // The others are only counted, since nothing limits how many there are.
      if (outcome !== 'kept') return false;
      log.info({ match: code, reporter: reporter.name, subject: subject.name }, 'Somebody was reported');
      return true;
    },

    extendReport: (report) => reports?.update(report),

    kicked(code, host, subject) {
      metrics.sanctions.inc({ kind: 'host_kick' });
      log.info({ match: code, host: host.name, subject: subject.name }, 'A host kicked somebody');
    },
  };
}
