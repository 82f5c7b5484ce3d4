import { getHeapStatistics } from 'node:v8';
import { MEGABYTE } from './limits.ts';
import { Unreadable } from './report.ts';
// A file can take a hundred times its size to read. These limits refuse it before it fills the heap. They follow the
// heap's size, so that no file is refused for memory that the machine has.
/** With `--max-old-space-size=512`. V8 adds the room for young objects. */
const SMALL_HEAP = 560 * MEGABYTE;
const SCALE = getHeapStatistics().heap_size_limit / SMALL_HEAP;
/** How many of each, alone, a file may have in the small heap. */
const MOST = {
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
export function shareOfMemory(what, amount) {
    return amount / (MOST[what] * SCALE);
}
export function outOfMemory(what) {
    return new Unreadable(`it has too many ${what} to be read in the memory that Node has. Make it smaller, or raise --max-old-space-size in NODE_OPTIONS.`);
}
export function refuseTooMany(what, amount) {
    if (shareOfMemory(what, amount) > 1)
        throw outOfMemory(what);
}
