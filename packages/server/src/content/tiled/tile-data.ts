import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import { formatCount, MEGABYTE } from '../reading/limits.ts';
import { quote, Unreadable } from '../reading/report.ts';
import type { Chunk, TiledLayer } from './format.ts';

const BYTES_PER_CELL = 4;
/** The most that zstd asks for at its highest level. */
const MAX_ZSTD_WINDOW = 128 * MEGABYTE;

/** The decoder allocates whatever window the frame's header asks for (RFC 8878, 3.1.1.1). */
function zstdWindow(frame: Buffer): number {
  const descriptor = frame.readUInt8(4);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  if (!isSingleSegment) return 2 ** (10 + (frame.readUInt8(5) >> 3));
  const dictionaryBytes = [0, 1, 2, 4][descriptor & 3] ?? 0;
  return descriptor >> 7 ? frame.readUInt32LE(5 + dictionaryBytes) : 0;
}

function unzstd(frame: Buffer, { maxOutputLength }: { maxOutputLength: number }): Buffer {
  const tooLarge = Object.assign(new RangeError(), { code: 'ERR_BUFFER_TOO_LARGE' });
  if (zstdWindow(frame) > MAX_ZSTD_WINDOW) throw tooLarge;
  const blocks: Uint8Array[] = [];
  let length = 0;
  new Decompress((block) => {
    length += block.length;
    if (length > maxOutputLength) throw tooLarge;
    blocks.push(block);
  }).push(frame, true);
  return Buffer.concat(blocks);
}

const DECOMPRESSORS = { zlib: inflateSync, gzip: gunzipSync, zstd: unzstd };

function fromBase64(text: string, compression: TiledLayer['compression'], cells: number): number[] {
  let bytes: Buffer = Buffer.from(text, 'base64');
  try {
    if (compression) bytes = DECOMPRESSORS[compression](bytes, { maxOutputLength: cells * BYTES_PER_CELL || 1 });
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    const fault = isTooLarge ? `decompresses to more than its limit of ${formatCount(cells)} tiles` : 'is damaged';
    throw new Unreadable(`its ${compression} data ${fault}. Save the map again from Tiled.`);
  }
  const length = Math.floor(bytes.length / BYTES_PER_CELL);
  return Array.from({ length }, (_, index) => bytes.readUInt32LE(index * BYTES_PER_CELL));
}

/** A chunk's global tile ids, row by row. */
export function decodeTiles({ data, width, height }: Chunk, compression: TiledLayer['compression']): number[] {
  const cells = width * height;
  const gids = typeof data === 'string' ? fromBase64(data, compression, cells) : data;
  if (gids.length !== cells)
    throw new Unreadable(
      `it has ${formatCount(gids.length)} tiles, but ${width} × ${height} needs ${formatCount(cells)}. Save the map again from Tiled.`,
    );
  return gids.map((gid) => {
    if (typeof gid === 'number' && gid >>> 0 === gid) return gid;
    throw new Unreadable(`${quote(gid)} is not a tile number. Save the map again from Tiled.`);
  });
}
