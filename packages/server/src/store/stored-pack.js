import { PACK_VERSION } from '@holdline/shared/content/pack-version';
import { Damaged } from './encoding.ts';
/** By the version that each leads to. Add to the end, and never edit one that has shipped. */
export const PACK_STEPS = {
    // Version 1 only added the number.
    1: (pack) => pack,
    // Version 2 added `extraKeys` to a status, which is optional.
    2: (pack) => pack,
};
export function toStoredPack(pack, media) {
    return { version: PACK_VERSION, pack, media };
}
export function upgradedPack({ version = 0, pack }, steps = PACK_STEPS) {
    if (version > PACK_VERSION)
        throw new Damaged(`its pack was stored by a newer Holdline, as version ${version}, and is left as it is`);
    const due = Object.entries(steps).filter(([reached]) => Number(reached) > version);
    return due.reduce((older, [, step]) => step(older), pack);
}
