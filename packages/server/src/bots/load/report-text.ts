import { textTable } from '../text-table.ts';
import type { LoadReport } from './report.ts';
import { headlinesOf, tablesOf, verdictOf } from './report-tables.ts';

export function reportText(report: LoadReport): string {
  // An error message may come from the server, so control characters are removed from it.
  const printable = (rows: string[][]): string[][] =>
    rows.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, ' ')));
  return [
    `Load test of ${report.url}, ${report.seconds} s`,
    ...[headlinesOf(report), ...tablesOf(report)].map((rows) => textTable(printable(rows))),
    [verdictOf(report), ...report.notes].join('\n'),
  ].join('\n\n');
}
