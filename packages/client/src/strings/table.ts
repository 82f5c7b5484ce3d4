import { common } from './common.ts';
import { menus } from './menus.ts';
import { refusals } from './refusals.ts';
import { together } from './together.ts';

/** Every area's phrases. */
export const TABLE = {
  ...common,
  ...menus,
  ...refusals,
  ...together,
};
