/** Lines up rows under each other: the first column to the left, figures to the right. */
export function textTable(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const pad = (cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
    return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
/** With thousands marked, and no more decimals than asked for. */
export function figure(value, decimals = 0) {
    return value.toLocaleString('en-US', { maximumFractionDigits: decimals });
}
export function plural(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}
