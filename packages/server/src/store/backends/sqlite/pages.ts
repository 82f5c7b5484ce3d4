// The layout of a database and of its write-ahead log is at https://www.sqlite.org/fileformat2.html.
import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { isFailure, type Connection } from './connection.ts';

/** SQLite's default, which every Holdline database has. The header says so too, but may be what is damaged. */
export const PAGE_BYTES = 4096;
export const HEADER_BYTES = 100;
const SIGNATURE = 'SQLite format 3\0';
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const LOG_SIGNATURE = 0x377f0682;
/** SQLite locks the bytes at 1 GiB, and never writes their page. */
const LOCK_PAGE = 2 ** 30 / PAGE_BYTES + 1;

/** A database as numbered pages, from 1. What can't be read of a page is zeros. */
export interface Pages {
  count: number;
  read(number: number): Buffer;
}

export interface Header {
  pageCount: number;
  firstFreelistPage: number;
  version: number;
}

export function headerOf(pages: Pick<Pages, 'read'>): Header | null {
  const page = pages.read(1);
  if (page.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE || page.readUInt16BE(16) !== PAGE_BYTES) return null;
  return { pageCount: page.readUInt32BE(28), firstFreelistPage: page.readUInt32BE(32), version: page.readUInt32BE(60) };
}

/** Reads the pages through an open connection, which still has removed files and caches recent pages. */
export function withPagesOf(db: Connection, work: (pages: Pages) => void): void {
  const read = (number: number): Buffer => {
    try {
      const [row] = db.rows<[ArrayBuffer]>("SELECT data FROM sqlite_dbpage('store') WHERE pgno = ?", number);
      if (row) return Buffer.from(row[0]);
    } catch (error) {
      if (!isFailure(error, 'corrupt')) throw error;
    }
    return Buffer.alloc(PAGE_BYTES);
  };
  db.transaction(() => work({ count: Number(db.pragma('page_count')), read }), 'read');
}

interface OpenFile {
  size: number;
  read(position: number, length: number): Buffer;
}

/** A file that is not there reads as an empty one. */
function withFile<Result>(path: string, work: (file: OpenFile) => Result): Result {
  if (!existsSync(path)) return work({ size: 0, read: (_, length) => Buffer.alloc(length) });
  const file = openSync(path, 'r');
  const read = (position: number, length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    try {
      readSync(file, bytes, 0, length, position);
    } catch (error) {
      // A bad sector costs only its own page.
      if ((error as NodeJS.ErrnoException).code !== 'EIO') throw error;
    }
    return bytes;
  };
  try {
    return work({ size: fstatSync(file).size, read });
  } finally {
    closeSync(file);
  }
}

/** Where the log has the latest committed copy of each page, and how many pages there were at its last commit. */
function indexLog(log: OpenFile): { positions: Map<number, number>; count: number } {
  const index = { positions: new Map<number, number>(), count: 0 };
  const header = log.read(0, LOG_HEADER_BYTES);
  const signature = header.readUInt32BE(0);
  if ((signature & ~1) !== LOG_SIGNATURE) return index;

  // Each frame's checksum goes on from the one before, so the first that is wrong marks the end of the log.
  let [first, second] = [0, 0];
  const addToChecksum = (bytes: Buffer): void => {
    const word = (at: number): number => (signature & 1 ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at));
    for (let at = 0; at < bytes.length; at += 8) {
      first = (first + word(at) + second) >>> 0;
      second = (second + word(at + 4) + first) >>> 0;
    }
  };
  addToChecksum(header.subarray(0, 24));

  const frameBytes = FRAME_HEADER_BYTES + PAGE_BYTES;
  const uncommitted = new Map<number, number>();
  for (let at = LOG_HEADER_BYTES; at + frameBytes <= log.size; at += frameBytes) {
    const frame = log.read(at, frameBytes);
    addToChecksum(frame.subarray(0, 8));
    addToChecksum(frame.subarray(FRAME_HEADER_BYTES));
    if (frame.readUInt32BE(16) !== first || frame.readUInt32BE(20) !== second) break;
    uncommitted.set(frame.readUInt32BE(0), at + FRAME_HEADER_BYTES);
    if (frame.readUInt32BE(4) === 0) continue;
    index.count = frame.readUInt32BE(4);
    for (const [number, position] of uncommitted) index.positions.set(number, position);
    uncommitted.clear();
  }
  return index;
}

/** Reads the pages from the files, for when SQLite can't open them. `has` says whether a page is there in full. */
export function withPagesAt<Result>(
  path: string,
  work: (pages: Pages, has: (number: number) => boolean) => Result,
): Result {
  return withFile(`${path}-wal`, (log) => {
    const { positions, count } = indexLog(log);
    return withFile(path, (file) => {
      const read = (number: number): Buffer => {
        const position = positions.get(number);
        return position ? log.read(position, PAGE_BYTES) : file.read((number - 1) * PAGE_BYTES, PAGE_BYTES);
      };
      const has = (number: number): boolean =>
        number * PAGE_BYTES <= file.size || positions.has(number) || number === LOCK_PAGE;
      return work({ count: count || Math.ceil(file.size / PAGE_BYTES), read }, has);
    });
  });
}

/** SQLite takes such a file for a new database, and deletes its log. */
export function hasNoHeader(path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) < HEADER_BYTES;
}

/** Only for a database that no server is writing. SQLite itself misses a cut in the last page, or one behind a log. */
export function isCutShort(path: string): boolean {
  if (hasNoHeader(path)) return true;
  // A change that was interrupted, which SQLite will undo.
  if (existsSync(`${path}-journal`)) return false;
  return withPagesAt(path, (pages, has) => {
    const count = headerOf(pages)?.pageCount ?? 0;
    for (let number = 1; number <= count; number++) if (!has(number)) return true;
    return false;
  });
}
