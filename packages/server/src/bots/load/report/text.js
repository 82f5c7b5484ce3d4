import { textTable } from '../../text-table.ts';
import { headlinesOf, tablesOf, verdictOf } from './tables.ts';
export function reportText(report) {
    // An error message may come from the server, so control characters are removed from it.
    const printable = (rows) => rows.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, ' ')));
    return [
        `Load test of ${report.url}, ${report.seconds} s`,
        ...[headlinesOf(report), ...tablesOf(report)].map((rows) => textTable(printable(rows))),
        [verdictOf(report), ...report.notes].join('\n'),
    ].join('\n\n');
}
