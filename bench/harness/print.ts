import { textTable } from '../../packages/server/src/bots/text-table.ts';

export { figure } from '../../packages/server/src/bots/text-table.ts';

export interface BenchOptions {
  rooms: number;
  /** The length of a reading. */
  seconds: number;
  /** For each cell of the balance tables. */
  seeds: number;
  /** Limits the `rooms` measure to one of its two battles. */
  battle?: string;
}

export function printTable(...rows: string[][]): void {
  console.log(textTable(rows));
}

export function printTarget(measure: string, result: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${measure}: ${result} (target: ${target})`);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
