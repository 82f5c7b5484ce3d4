import type { MapArt } from './map-art.ts';
import type { Pack } from './pack.ts';

/** A pack without its maps' tiles and layers, which are most of its bytes. A browser fetches one level's at a time. */
export function withoutMapArt(pack: Pack): Pack {
  return { ...pack, levels: pack.levels.map((level) => ({ ...level, art: { ...level.art, tiles: [], layers: [] } })) };
}

export function isLeftOut({ layers }: MapArt): boolean {
  return layers.length === 0;
}
