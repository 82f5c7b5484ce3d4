import { brotliCompressSync, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { z } from 'zod';

/** One stored record is corrupt. The other records, and the store itself, may be fine. */
export class Damaged extends Error {}

const CHECKSUM_BYTES = 4;

/** Adds a checksum, because neither back end detects a changed byte. */
export function seal(bytes: Uint8Array): Uint8Array {
  const sealed = Buffer.allocUnsafe(CHECKSUM_BYTES + bytes.length);
  sealed.writeUInt32LE(crc32(bytes));
  sealed.set(bytes, CHECKSUM_BYTES);
  return sealed;
}

export function isWhole(sealed: Uint8Array): boolean {
  const view = new DataView(sealed.buffer, sealed.byteOffset, sealed.length);
  return sealed.length >= CHECKSUM_BYTES && view.getUint32(0, true) === crc32(sealed.subarray(CHECKSUM_BYTES));
}

export function unseal(sealed: Uint8Array): Uint8Array {
  if (!isWhole(sealed)) throw new Damaged('its checksum does not match');
  return sealed.subarray(CHECKSUM_BYTES);
}

/** A fast setting, because most snapshots are soon replaced. It still shrinks them severalfold. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

export function packText(text: string): Uint8Array {
  return seal(brotliCompressSync(text, QUICK));
}

export function unpackText(sealed: Uint8Array): string {
  return brotliDecompressSync(unseal(sealed)).toString();
}

const summarySchema = z.object({
  status: z.enum(['lobby', 'playing', 'ended', 'set_aside']),
  pack: z.string(),
  botsOnly: z.boolean(),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
  /** How often this save has crashed its room. */
  crashes: z.number(),
  /** The number that the next chunk of the recording gets. */
  nextChunk: z.number(),
  replayBytes: z.number(),
  /** It is a tournament's. */
  isBooked: z.boolean().optional(),
  /** If its spectators are behind. Each mark is a time, and the tick that the recording had reached by then. */
  delay: z.object({ seconds: z.number(), marks: z.array(z.tuple([z.number(), z.number()])) }).optional(),
});
/** A stored match's metadata, which can be read without decompressing the match. */
export type Summary = z.infer<typeof summarySchema>;

export function parseSummary(text: string): Summary {
  try {
    return summarySchema.parse(JSON.parse(text));
  } catch {
    throw new Damaged('its summary cannot be read');
  }
}

export function nullIfDamaged(error: unknown): null {
  if (error instanceof Damaged) return null;
  throw error;
}

/** For work on many records, where one that is damaged must not stop the rest. */
export function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    return nullIfDamaged(error);
  }
}
