import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Set by the build. The bundle is one folder below the package's root, and this source file is three below. */
declare const BUNDLED: true | undefined;

const here = dirname(fileURLToPath(import.meta.url));
const bundled = typeof BUNDLED !== 'undefined';

export const PACKAGE_ROOT = join(here, bundled ? '..' : '../../..');
export const CLIENT_DIR = join(bundled ? here : join(PACKAGE_ROOT, process.env.HOLDLINE_DIST ?? 'dist'), 'client');
