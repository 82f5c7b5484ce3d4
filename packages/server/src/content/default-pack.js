import { join } from 'node:path';
import { PACKAGE_ROOT } from '../paths.ts';
export const DEFAULT_PACK_DIR = join(PACKAGE_ROOT, 'content');
