import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import type { Pack } from '@holdline/shared/content/pack';
import { checkSteps } from '../../content/custom-steps.ts';
import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import * as content from '../../content/load-pack.ts';
import type { CustomSteps } from '../../sim/actions/abilities/custom/types.ts';
import { UserError } from '../../user-error.ts';

/**
 * Reads the pack in a folder, or the built-in one. It throws an error that lists the pack's mistakes. `steps` are the
 * verbs of `do` that it may use besides the built-in ones.
 */
export function loadPack(dir: string | URL = DEFAULT_PACK_DIR, options: { steps?: CustomSteps } = {}): Pack {
  const path = dir instanceof URL ? fileURLToPath(dir) : dir;
  if (typeof path !== 'string')
    throw new UserError(`loadPack takes a folder's path or file URL first, not ${inspect(dir, { depth: 0 })}.`);
  return content.loadPack(path, checkSteps(options.steps)).pack;
}
