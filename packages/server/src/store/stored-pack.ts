import type { Pack } from '@holdline/shared/content/pack';
import { PACK_VERSION } from '@holdline/shared/content/pack-version';
import type { AssetId } from '@holdline/shared/content/sprite';
import { addAbilityLanguage } from './add-ability-language.ts';
import { addHeroes } from './add-heroes.ts';
import { Damaged } from './backends/encoding.ts';

/** Every version has `media` as it is here, so that retention can spare the files of a pack that it can't open. */
export interface StoredPack {
  /** The first release wrote none. */
  version?: number;
  pack: object;
  media: AssetId[];
}

/**
 * Gives each new field the value under which an old match plays as it did. The hash stays, since saves name it.
 * The argument has today's type for convenience, but lacks the fields of this and later versions.
 */
type PackStep = (older: Pack) => Pack;

/** By the version that each leads to. Add to the end, and never edit one that has shipped. */
export const PACK_STEPS: Readonly<Record<number, PackStep>> = {
  // Version 1 only added the number.
  1: (pack) => pack,
  // Version 2 added `extraKeys` to a status, which is optional.
  2: (pack) => pack,
  3: addAbilityLanguage,
  4: addHeroes,
  // The other fields of version 5 are optional.
  5: (pack) => ({ ...pack, boons: {} }),
  // Version 6 added the verb `custom`.
  6: (pack) => pack,
};

export function toStoredPack(pack: Pack, media: AssetId[]): StoredPack {
  return { version: PACK_VERSION, pack, media };
}

export function upgradedPack({ version = 0, pack }: StoredPack, steps = PACK_STEPS): Pack {
  if (version > PACK_VERSION)
    throw new Damaged(`its pack was stored by a newer Holdline, as version ${version}, and is left as it is`);
  const due = Object.entries(steps).filter(([reached]) => Number(reached) > version);
  return due.reduce((older, [, step]) => step(older), pack as Pack);
}
