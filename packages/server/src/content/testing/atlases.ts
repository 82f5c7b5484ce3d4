import { png } from './pictures.ts';

const GAP_COLOUR = [255, 0, 255];

/**
 * Packs drawings in a row, as an exporter would, with magenta between them. Each is `{name, w, h}` and optionally
 * `colourAt(x, y)`, `trim: [x, y]`, `canvas: [w, h]`, `rotated` and any other key of a frame, such as `duration`.
 */
export function packFrames(drawings) {
  let left = 1;
  const placed = drawings.map((drawing) => {
    const [across, down] = drawing.rotated ? [drawing.h, drawing.w] : [drawing.w, drawing.h];
    left += across + 1;
    return { drawing, x: left - across - 1, across, down };
  });
  const size = { w: left, h: Math.max(...placed.map(({ down }) => down)) + 2 };
  const picture = png(size.w, size.h, (sheetX, sheetY) => {
    const found = placed.find(
      ({ x, across, down }) => sheetX >= x && sheetX < x + across && sheetY >= 1 && sheetY <= down,
    );
    if (!found) return GAP_COLOUR;
    const { colourAt = () => [200, 80, 80], rotated, h } = found.drawing;
    const [x, y] = [sheetX - found.x, sheetY - 1];
    // A quarter turn clockwise puts the drawing's bottom edge on the left.
    return rotated ? colourAt(y, h - 1 - x) : colourAt(x, y);
  });
  const frames = placed.map(({ x, drawing }) => {
    const { name, w, h, trim = [0, 0], canvas = [w, h], rotated = false, ...rest } = drawing;
    return {
      filename: name,
      frame: { x, y: 1, w, h },
      rotated,
      trimmed: canvas[0] !== w || canvas[1] !== h,
      spriteSourceSize: { x: trim[0], y: trim[1], w, h },
      sourceSize: { w: canvas[0], h: canvas[1] },
      ...rest,
    };
  });
  return { picture, frames, size };
}

export function asHash(frames) {
  return Object.fromEntries(frames.map(({ filename, ...frame }) => [filename, frame]));
}

/** Each tag is `[name, from, to]`, and then any other keys. */
export function asepriteJson({ frames, size }, image, tags) {
  const frameTags = tags.map(([name, from, to, rest]) => ({
    name,
    from,
    to,
    direction: 'forward',
    color: '#000000ff',
    ...rest,
  }));
  const layers = [{ name: 'Layer 1', opacity: 255, blendMode: 'normal' }];
  const meta = { app: 'https://www.aseprite.org/', version: '1.3.7-x64', image, format: 'RGBA8888', size, scale: '1' };
  return { frames, meta: { ...meta, frameTags, layers, slices: [] } };
}

const TEXTURE_PACKER = 'https://www.codeandweb.com/texturepacker';

export function texturePackerJson({ frames, size }, image) {
  return { frames, meta: { app: TEXTURE_PACKER, version: '1.0', image, format: 'RGBA8888', size, scale: '1' } };
}

/** `pages` are packed frames by the name of their picture. */
export function phaserJson(pages) {
  const textures = Object.entries<any>(pages).map(([image, { frames, size }]) => ({
    image,
    format: 'RGBA8888',
    size,
    scale: 1,
    frames,
  }));
  return { textures, meta: { app: TEXTURE_PACKER, version: '3.0' } };
}

/** Takes away an entry's grid and animations, and gives it other keys. */
export function redraw(entry, keys) {
  for (const key of ['sprite_sheet', 'width', 'height', 'animation']) delete entry[key];
  return Object.assign(entry, keys);
}
