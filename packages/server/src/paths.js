import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
const here = dirname(fileURLToPath(import.meta.url));
const bundled = typeof BUNDLED !== 'undefined';
export const PACKAGE_ROOT = join(here, bundled ? '..' : '../../..');
export const CLIENT_DIR = join(bundled ? here : join(PACKAGE_ROOT, process.env.HOLDLINE_DIST ?? 'dist'), 'client');
