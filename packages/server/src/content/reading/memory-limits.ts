import { getHeapStatistics } from 'node:v8';
import { MEGABYTE } from './limits.ts';
import { Unreadable } from './report.ts';

// Reading a file can take a hundred times its size in memory. These limits refuse it before it fills the heap. They
// grow with the heap, so that a file is not refused on a machine that has enough memory for it.

/** The heap's size with `--max-old-space-size=512`, including the space that V8 adds for young objects. */
const SMALL_HEAP = 560 * MEGABYTE;
const SCALE = getHeapStatistics().heap_size_limit / SMALL_HEAP;

/** How many of each part fill the small heap, if the file has nothing else. */
const MAX_COUNTS = {
  values: 8_000_000,
  'objects and lists': 2_500_000,
  elements: 3_000_000,
  'keys in one object': 1_000_000,
  'attributes in one element': 300_000,
  objects: 550_000,
  properties: 1_200_000,
  points: 2_500_000,
  cells: 8_000_000,
  chunks: 500_000,
  'tile descriptions': 750_000,
  layers: 300_000,
  tilesets: 200_000,
};
export type Counted = keyof typeof MAX_COUNTS;

export function shareOfMemory(what: Counted, amount: number): number {
  return amount / (MAX_COUNTS[what] * SCALE);
}

export function outOfMemory(what: Counted): Unreadable {
  return new Unreadable(
    `it has too many ${what} to be read in the memory that Node has. Make it smaller, or raise --max-old-space-size in NODE_OPTIONS.`,
  );
}

export function refuseTooMany(what: Counted, amount: number): void {
  if (shareOfMemory(what, amount) > 1) throw outOfMemory(what);
}
