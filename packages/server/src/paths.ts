import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Set by the build. */
declare const BUNDLED: true | undefined;

const here = dirname(fileURLToPath(import.meta.url));
export const IS_BUNDLED = typeof BUNDLED !== 'undefined';

/** The bundle is one folder below it, and this source file is three below. */
export const PACKAGE_ROOT = join(here, IS_BUNDLED ? '..' : '../../..');
export const CLIENT_DIR = join(IS_BUNDLED ? here : join(PACKAGE_ROOT, process.env.HOLDLINE_DIST ?? 'dist'), 'client');
