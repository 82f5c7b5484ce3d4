import type { Animation, AssetId, Cell, Sprite } from './sprite.ts';

/** The cell that an animation shows at an index into its `frames`. */
export function cellOf(sprite: Sprite, { row, frames, cells }: Animation, frame: number): Cell {
  const column = frames[frame] ?? 0;
  const { image, x, y, width, height, offsetX, offsetY, sizeX, sizeY } = sprite;
  return (
    cells?.[column] ?? {
      image,
      part: { x: x + column * width, y: y + row * height, width, height },
      box: { x: offsetX, y: offsetY, width: sizeX, height: sizeY },
    }
  );
}

/** Every picture that a sprite is cut from. */
export function pictureIds({ image, animations }: Sprite): AssetId[] {
  const cells = Object.values(animations).flatMap(({ cells = [] }) => cells);
  return [...new Set([image, ...cells.map((cell) => cell.image)])].filter((id) => id !== null);
}
