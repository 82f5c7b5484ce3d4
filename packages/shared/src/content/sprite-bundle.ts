import type { Pack } from './pack.ts';
import { pictureIds } from './sprite-cells.ts';
import type { AssetId } from './sprite.ts';

/** The text of a pack's SVG sprites, which are too many and too small to be worth a request each. It may lack any. */
export type SpriteBundle = Record<AssetId, string>;

export function bundledIds({ classes, heroes, enemies, projectiles, visuals }: Pack): AssetId[] {
  const owners = [classes, heroes, enemies, projectiles].flatMap((table) => Object.values(table));
  const images = [...owners.map(({ sprite }) => sprite), ...Object.values(visuals)].flatMap(pictureIds);
  return [...new Set(images)].filter((id) => id.endsWith('.svg'));
}
