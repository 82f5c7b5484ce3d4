import { fileURLToPath } from 'node:url';
import type { Pack } from '@holdline/shared/content/pack';
import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import * as content from '../../content/load-pack.ts';

/** Reads the pack in a folder, or the built-in one. It throws an error that lists the pack's mistakes. */
export function loadPack(dir: string | URL = DEFAULT_PACK_DIR): Pack {
  return content.loadPack(dir instanceof URL ? fileURLToPath(dir) : dir).pack;
}
