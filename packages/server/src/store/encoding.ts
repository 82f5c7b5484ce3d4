import { brotliCompressSync, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { z } from 'zod';

/** A record that is not as it was written. It says nothing about the other records, or the store's health. */
export class Damaged extends Error {}

const CHECKSUM_BYTES = 4;

/** Neither back end notices a changed byte, so everything stored carries a checksum. */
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

/** The quickest setting that still shrinks a snapshot severalfold: most are replaced within seconds. */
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
});
/** What can be known of a stored match without opening it. Its body is the snapshot or, once ended, the result. */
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
