/** A bot plays two turns a second. */
export const TICKS_PER_TURN = 10;
