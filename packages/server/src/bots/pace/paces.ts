export const PACE_NAMES = ['casual', 'practised', 'perfect'] as const;
export type PaceName = (typeof PACE_NAMES)[number];

/** What keeps a person from playing as a program does. */
export interface Pace {
  /** From seeing something to the order that answers it. */
  reactionSeconds: number;
  /** On average, while there is always something to do. A sprint or a dash counts with its move. */
  ordersPerMinute: number;
  /** How long it leaves between two looks at the field, on average, when the last found nothing to do. */
  glanceSeconds: number;
  /** The mean distance from the point that it meant, for a power or a hero's move. */
  aimErrorPx: number;
  /** In a lapse it sees and does nothing. */
  lapsesPerMinute: number;
  lapseSeconds: number;
  /** It takes each class, spot and unit to be worth up to this share more or less than it is, all match long. */
  misjudgement: number;
}

/** These are assumptions, and not measurements of people. */
export const PACES: Readonly<Record<Exclude<PaceName, 'perfect'>, Readonly<Pace>>> = {
  casual: {
    reactionSeconds: 1,
    ordersPerMinute: 24,
    glanceSeconds: 1.5,
    aimErrorPx: 45,
    lapsesPerMinute: 1.5,
    lapseSeconds: 6,
    misjudgement: 0.7,
  },
  practised: {
    reactionSeconds: 0.5,
    ordersPerMinute: 48,
    glanceSeconds: 0.75,
    aimErrorPx: 15,
    lapsesPerMinute: 0.5,
    lapseSeconds: 3,
    misjudgement: 0.15,
  },
};
