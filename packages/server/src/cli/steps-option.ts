import type { Option } from 'commander';
import { option } from './options.ts';

/** `loadSteps` reads its file. */
export function stepsOption(): Option {
  return option('--steps <file>', 'a JavaScript or TypeScript module whose default export has custom ability steps');
}
