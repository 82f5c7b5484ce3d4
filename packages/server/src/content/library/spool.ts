import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Bytes that are put aside until they are wanted. */
export interface Spooled {
  /** Rejects after `drop`. */
  read(): Promise<Uint8Array>;
  drop(): void;
}

function inFile(file: FileHandle, size: number): Spooled {
  return {
    read: async () => (await file.read(Buffer.alloc(size), 0, size, 0)).buffer,
    drop: () => void file.close().catch(() => {}),
  };
}

/**
 * Moves bytes to a temporary file that has no name, so that even a killed server leaves nothing behind. Where no such
 * file can be written, they stay in memory.
 */
export async function spool(bytes: Uint8Array): Promise<Spooled> {
  const path = join(tmpdir(), `holdline-${randomUUID()}`);
  let file: FileHandle | undefined;
  try {
    file = await open(path, 'wx+', 0o600);
    await unlink(path);
    await file.writeFile(bytes);
    return inFile(file, bytes.length);
  } catch {
    await file?.close().catch(() => {});
    return { read: async () => bytes, drop: () => {} };
  }
}
