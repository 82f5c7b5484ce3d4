import { DAY_MS } from '../durations.ts';
import type { Identity, Report } from '../match/people.ts';
import { SharedDocuments, type DocumentServices, type SharedEntry } from './shared-documents.ts';

/** An address may have more than a browser, since a whole school can be behind it. */
export const MAX_REPORTS = { total: 200, perDevice: 5, perAddress: 20 };

export interface KeptReport extends Report, SharedEntry {
  createdAt: number;
  revision: number;
}

/** Who is held to account for a flood. An address is harder to change than a device. */
const sourceOf = ({ address, device }: Identity): string => address || device;

/** The reports that the operator has not dismissed. */
export class Reports extends SharedDocuments<KeptReport> {
  constructor(
    services: DocumentServices,
    private readonly keepDays: number,
  ) {
    super('report', services);
  }

  /** Returns false if there is no room for it. */
  add(report: Report): boolean {
    if (!this.makeRoom(report.reporter.identity)) return false;
    const createdAt = Date.now();
    const expiresAt = createdAt + this.keepDays * DAY_MS;
    void this.put({ ...report, createdAt, expiresAt, revision: 0 });
    return true;
  }

  /** Takes the later chat of a report, if that is still open. */
  update(report: Report): void {
    const kept = this.get(report.id);
    if (kept) void this.put({ ...kept, chat: report.chat, revision: kept.revision + 1 });
  }

  /**
   * When all places are taken, the source with the most reports loses its newest to a source with fewer. So a flood
   * can neither push out somebody's only report nor shut others out.
   */
  private makeRoom(reporter: Identity): boolean {
    const open = this.all().sort((a, b) => b.createdAt - a.createdAt);
    const bySource = new Map<string, KeptReport[]>();
    for (const report of open) {
      const source = sourceOf(report.reporter.identity);
      bySource.set(source, [...(bySource.get(source) ?? []), report]);
    }
    const fromSource = bySource.get(sourceOf(reporter))?.length ?? 0;
    const fromDevice = open.filter((report) => report.reporter.identity.device === reporter.device).length;
    if (fromSource >= MAX_REPORTS.perAddress || (reporter.device && fromDevice >= MAX_REPORTS.perDevice)) return false;
    if (open.length < MAX_REPORTS.total) return true;

    const [busiest = []] = [...bySource.values()].sort((a, b) => b.length - a.length);
    if (!busiest[0] || busiest.length <= fromSource + 1) return false;
    void this.end(busiest[0]);
    return true;
  }
}
