import type { Pack } from './pack.ts';
import { pictureIds } from './sprite-cells.ts';
import type { AssetId } from './sprite.ts';

/** The text of SVG pictures, which are too many and too small to be worth a request each. It may lack any. */
export type SpriteBundle = Record<AssetId, string>;

/** The most ids that `api/sprites` takes at once. */
export const MAX_BUNDLE_IDS = 100;

export const isBundled = (id: AssetId): boolean => id.endsWith('.svg');

export function bundledIds({ classes, heroes, enemies, projectiles, visuals }: Pack): AssetId[] {
  const owners = [classes, heroes, enemies, projectiles].flatMap((table) => Object.values(table));
  const images = [...owners.map(({ sprite }) => sprite), ...Object.values(visuals)].flatMap(pictureIds);
  return [...new Set(images)].filter(isBundled);
}
