import { common } from './common.ts';
import { refusals } from './refusals.ts';

/** Every area's phrases. */
export const TABLE = {
  ...common,
  ...refusals,
};
