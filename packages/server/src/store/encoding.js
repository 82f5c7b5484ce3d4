import { brotliCompressSync, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { z } from 'zod';
/** A record that is not as it was written. It says nothing about the other records, or the store's health. */
export class Damaged extends Error {
}
const CHECKSUM_BYTES = 4;
/** Neither back end notices a changed byte, so everything stored carries a checksum. */
export function seal(bytes) {
    const sealed = Buffer.allocUnsafe(CHECKSUM_BYTES + bytes.length);
    sealed.writeUInt32LE(crc32(bytes));
    sealed.set(bytes, CHECKSUM_BYTES);
    return sealed;
}
export function isWhole(sealed) {
    const view = new DataView(sealed.buffer, sealed.byteOffset, sealed.length);
    return sealed.length >= CHECKSUM_BYTES && view.getUint32(0, true) === crc32(sealed.subarray(CHECKSUM_BYTES));
}
export function unseal(sealed) {
    if (!isWhole(sealed))
        throw new Damaged('its checksum does not match');
    return sealed.subarray(CHECKSUM_BYTES);
}
/** The quickest setting that still shrinks a snapshot severalfold: most are replaced within seconds. */
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };
export function packText(text) {
    return seal(brotliCompressSync(text, QUICK));
}
export function unpackText(sealed) {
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
export function parseSummary(text) {
    try {
        return summarySchema.parse(JSON.parse(text));
    }
    catch {
        throw new Damaged('its summary cannot be read');
    }
}
export function nullIfDamaged(error) {
    if (error instanceof Damaged)
        return null;
    throw error;
}
/** For work on many records, where one that is damaged must not stop the rest. */
export function unlessDamaged(read) {
    try {
        return read();
    }
    catch (error) {
        return nullIfDamaged(error);
    }
}
