import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { PaceName } from '../pace/paces.ts';

export interface SimulateOptions {
  content?: string;
  steps?: string;
  mode?: Mode;
  level?: number;
  seed?: number;
  bots?: number;
  bot?: string;
  pace?: PaceName;
  /** Ids, separated by commas. */
  heroes?: string;
  difficulty?: Difficulty;
  runs?: number;
  workers?: number;
  each?: boolean;
  json?: boolean;
}
