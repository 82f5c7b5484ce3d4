import type { Level } from '@holdline/shared/content/level';
import type { Blueprint, Pack } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import { pictureIds } from '@holdline/shared/content/sprite-cells';
import { mapPictureIds } from '../map/map-sprites.ts';
import { loadSprites } from '../pictures/downloads.ts';
import { Pictures } from '../pictures/pictures.ts';

/** The sprites that are neither figures nor icons. */
export function effectSprites({ visuals, projectiles, skills, powers }: Pack): Sprite[] {
  const icons = new Set([...Object.values(skills), ...Object.values(powers)].map(({ icon }) => icon));
  const effects = Object.entries(visuals).filter(([id]) => !icons.has(id));
  return [...effects.map(([, sprite]) => sprite), ...Object.values(projectiles).map(({ sprite }) => sprite)];
}

/** Loads every picture that the battlefield may draw on a level. */
export async function loadBattlePictures(
  pack: Pack,
  level: Level,
  onProgress?: (fraction: number) => void,
): Promise<Pictures> {
  const mapIds = mapPictureIds(level.art);
  // The map's pictures aren't in the sprite bundle, so they start loading without waiting for it.
  void Pictures.load(mapIds);
  await loadSprites(pack);
  const figures = [pack.classes, pack.heroes, pack.enemies].flatMap((table) =>
    Object.values<Blueprint>(table).map(({ sprite }) => sprite),
  );
  return Pictures.load([...mapIds, ...[...figures, ...effectSprites(pack)].flatMap(pictureIds)], onProgress);
}
