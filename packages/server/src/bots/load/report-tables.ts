import { figure, plural } from '../text-table.ts';
import type { Capacity } from './capacity.ts';
import type { LoadReport } from './report.ts';
import type { Percentiles } from './timings.ts';

// The words and tables that the text and the page share. A table's first row is its heading.

const LIMITS: Record<Capacity['limitedBy'], string> = {
  server: 'The server ran out first.',
  generator: 'The load generator ran out first, so the server may hold more.',
  server_limit: "The server's --max-rooms was reached first.",
  errors: 'Errors ended the search.',
  max_rooms: 'Nothing broke: raise --max-rooms to go further.',
  interrupted: 'The search was interrupted.',
};

export function verdictOf({ capacity, failures, ok }: LoadReport): string {
  const found = capacity && `Capacity: ${plural(capacity.rooms, 'room')}. ${LIMITS[capacity.limitedBy]}`;
  return [ok ? (found ?? 'Passed, with no errors.') : 'Failed.', ...failures, !ok && found].filter(Boolean).join(' ');
}

export function headlinesOf(report: LoadReport): [label: string, value: string][] {
  return [
    ['rooms', figure(report.rooms)],
    ['clients', figure(report.clients)],
    ['matches started', figure(report.matchesStarted)],
    ['matches ended', figure(report.matchesEnded)],
    ['rejoins', figure(report.rejoins)],
    ['requests accepted', figure(report.accepted)],
    ['requests refused', figure(report.refused)],
    ['errors', figure(report.errors)],
    ['bytes/s per client', figure(report.bytesPerClientPerSecond)],
    ['generator busy', `${figure(100 * report.generator.busy)}%`],
  ];
}

export function tablesOf(report: LoadReport): string[][][] {
  const timing = (label: string, { p50, p99, max, count }: Percentiles): string[] => [
    label,
    ...[p50, p99, max].map((ms) => figure(ms, 1)),
    figure(count),
  ];
  const counts = (table: Record<string, number>): string[][] =>
    Object.entries(table).map(([name, count]) => [name, figure(count)]);
  const stages = (report.capacity?.stages ?? []).map((stage) => [
    figure(stage.rooms),
    figure(stage.latencyP99Ms, 1),
    figure(stage.errors),
    `${figure(100 * stage.generatorBusy)}%`,
    stage.held ? 'held' : 'broke',
  ]);
  const timings = [
    timing('request latency', report.latencyMs),
    timing('join time', report.joinMs),
    timing('patch gap', report.patchGapMs),
    timing('patch delay', report.patchDelayMs),
  ];
  return [
    [['ms', 'p50', 'p99', 'max', 'samples'], ...timings],
    [['rooms', 'p99 ms', 'errors', 'generator', 'bound'], ...stages],
    [['refusal', 'count'], ...counts(report.refusalsByReason)],
    [['error', 'count'], ...counts(report.errorsByMessage)],
  ].filter((rows) => rows.length > 1);
}
