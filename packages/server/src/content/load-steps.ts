import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';
import { UserError } from '../user-error.ts';
import { importUserModule } from '../user-module.ts';
import { checkSteps } from './custom-steps.ts';

/** The checked steps of the module that `--steps` names, or none without a file. A failure is a `UserError`. */
export async function loadSteps(file: string | undefined): Promise<CustomSteps> {
  if (file === undefined) return {};
  const { default: steps } = await importUserModule(file);
  if (steps === undefined)
    throw new UserError(`${file} has no default export. Export its steps by verb, as in: export default { execute };`);
  return checkSteps(steps, `The default export of ${file}`);
}
