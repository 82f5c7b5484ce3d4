// Reads rows straight from the pages that hold them. SQLite finds a row through the pages above it, so for SQLite one
// bad page can hide a whole table. The layout is at https://www.sqlite.org/fileformat2.html.
import type { Value } from './connection.ts';
import { headerOf, PAGE_BYTES, type Pages } from './pages.ts';

/** A row of a table, or a key of an index. */
export interface Cell {
  kind: 'row' | 'key';
  values: Value[];
}

/** By the first byte of a page. No other kind of page holds values. */
const LAYOUTS: Record<number, { kind: Cell['kind']; headerBytes: number; childBytes: number }> = {
  0x0d: { kind: 'row', headerBytes: 8, childBytes: 0 },
  0x0a: { kind: 'key', headerBytes: 8, childBytes: 0 },
  0x02: { kind: 'key', headerBytes: 12, childBytes: 4 },
};

const LINK_BYTES = 4;
const MAX_LOCAL_BYTES = PAGE_BYTES - 35;
const MIN_LOCAL_BYTES = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;
/** Far more than any row has, so a greater length is damage. */
const MAX_ROW_BYTES = 2 ** 28;
/** By serial type. */
const NUMBER_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

const MAP_ENTRY_BYTES = 5;
const PAGES_PER_MAP = Math.floor(PAGE_BYTES / MAP_ENTRY_BYTES);
const FREE_IN_MAP = 2;

/** Throws a `RangeError` at the end of its bytes. */
class Reader {
  constructor(
    private readonly bytes: Buffer,
    public at = 0,
  ) {}

  varint(): number {
    for (let value = 0; ;) {
      const byte = this.bytes.readUInt8(this.at++);
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
  }

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new RangeError('A value runs past its end');
    return this.bytes.subarray(this.at, (this.at += length));
  }

  value(type: number): Value {
    if (type >= 12) {
      const bytes = this.take(Math.floor((type - 12) / 2));
      return type % 2 === 0 ? bytes : bytes.toString();
    }
    if (type === 8 || type === 9) return type - 8;
    const bytes = this.take(NUMBER_BYTES[type] ?? 0);
    if (bytes.length === 8) return type === 7 ? bytes.readDoubleBE() : Number(bytes.readBigInt64BE());
    return bytes.length === 0 ? null : bytes.readIntBE(0, bytes.length);
  }
}

function valuesIn(payload: Buffer): Value[] {
  const reader = new Reader(payload);
  const types: number[] = [];
  for (const end = reader.varint(); reader.at < end;) types.push(reader.varint());
  return types.map((type) => reader.value(type));
}

/** A long row goes on in a chain of pages. Where that breaks, the rest is zeros, which no checksum passes. */
function rowPayload(pages: Pages, cell: Reader): Buffer {
  const length = cell.varint();
  cell.varint();
  if (length <= MAX_LOCAL_BYTES) return cell.take(length);
  if (length > MAX_ROW_BYTES) throw new RangeError('A row is too long');

  const surplus = MIN_LOCAL_BYTES + ((length - MIN_LOCAL_BYTES) % (PAGE_BYTES - LINK_BYTES));
  const payload = Buffer.alloc(length);
  let filled = cell.take(surplus <= MAX_LOCAL_BYTES ? surplus : MIN_LOCAL_BYTES).copy(payload);
  let next = cell.take(LINK_BYTES).readUInt32BE();
  while (filled < length && next > 0) {
    const page = pages.read(next);
    filled += page.copy(payload, filled, LINK_BYTES);
    next = page.readUInt32BE();
  }
  return payload;
}

/** The first map is page 2, and each describes the pages up to the next. */
const isMap = (number: number): boolean => (number - 2) % (PAGES_PER_MAP + 1) === 0;

/** Free pages still hold rows that were deleted. Both the freelist and the maps name them, so either may be damaged. */
function freePages(pages: Pages): Set<number> {
  const free = new Set<number>();
  for (let trunk = headerOf(pages)?.firstFreelistPage ?? 0; trunk > 0 && !free.has(trunk);) {
    const page = pages.read(trunk);
    free.add(trunk);
    const end = 8 + page.readUInt32BE(4) * LINK_BYTES;
    if (end <= PAGE_BYTES) for (let at = 8; at < end; at += LINK_BYTES) free.add(page.readUInt32BE(at));
    trunk = page.readUInt32BE();
  }
  for (let map = 2; map <= pages.count; map += PAGES_PER_MAP + 1) {
    const page = pages.read(map);
    for (let index = 0; index < PAGES_PER_MAP; index++) {
      const at = index * MAP_ENTRY_BYTES;
      if (page[at] === FREE_IN_MAP && page.readUInt32BE(at + 1) === 0) free.add(map + 1 + index);
    }
  }
  return free;
}

/** Every row and key that can be read, in no particular order. */
export function* cellsIn(pages: Pages): Generator<Cell> {
  const free = freePages(pages);
  // Page 1 only lists the tables.
  for (let number = 2; number <= pages.count; number++) {
    if (free.has(number) || isMap(number)) continue;
    const page = pages.read(number);
    const layout = LAYOUTS[page.readUInt8()];
    if (!layout) continue;
    const { kind, headerBytes, childBytes } = layout;
    for (let index = 0; index < page.readUInt16BE(3); index++) {
      try {
        const cell = new Reader(page, page.readUInt16BE(headerBytes + 2 * index) + childBytes);
        yield { kind, values: valuesIn(kind === 'row' ? rowPayload(pages, cell) : cell.take(cell.varint())) };
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
    }
  }
}
