/** Of the shape of `Pack`. Saves and replays keep their packs, so any change to it needs a step in `PACK_STEPS`. */
export const PACK_VERSION = 6;
