import type { Point } from '@holdline/shared/content/level';

/** Where a hero should be, and how fast: `hurry` is worth a sprint, and `flee` a dash as well. */
export interface Errand {
  to: Point;
  pace: 'walk' | 'hurry' | 'flee';
}

/** The hero should go on with what it is doing. */
export const CARRY_ON = 'carry on';

/** Null leaves the choice to a lesser concern. */
export type Decision = Errand | typeof CARRY_ON | null;
