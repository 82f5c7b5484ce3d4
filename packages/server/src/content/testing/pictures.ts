import { PNG } from 'pngjs';

/** `colourAt(x, y)` gives [red, green, blue] or [red, green, blue, alpha]. */
export function png(width, height, colourAt = () => [200, 80, 80]) {
  const picture = new PNG({ width, height });
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const [red, green, blue, alpha = 255] = colourAt(x, y);
      picture.data.set([red, green, blue, alpha], (y * width + x) * 4);
    }
  return PNG.sync.write(picture);
}

/** A bar along the top and a block at the left, so that each of the eight flips looks different. */
export function marked(number, width, height) {
  const ground = [40 + ((number * 67) % 150), 60 + ((number * 113) % 150), 40 + ((number * 41) % 150)];
  return (x, y) => {
    if (y < height / 4 && x < width * 0.75) return [250, 240, 220];
    return x < width / 4 && y < height / 2 ? [20, 20, 60] : ground;
  };
}

/** The gaps are magenta, which shows wherever a tile is cut in the wrong place. */
export function sheet({ columns, tilecount, tilewidth, tileheight, margin, spacing }) {
  const rows = tilecount / columns;
  const [stepX, stepY] = [tilewidth + spacing, tileheight + spacing];
  const [width, height] = [2 * margin + columns * stepX - spacing, 2 * margin + rows * stepY - spacing];
  const bytes = png(width, height, (sheetX, sheetY) => {
    const [x, y] = [sheetX - margin, sheetY - margin];
    const isGap = x < 0 || y < 0 || sheetX >= width - margin || sheetY >= height - margin;
    if (isGap || x % stepX >= tilewidth || y % stepY >= tileheight) return [255, 0, 255];
    const number = Math.floor(y / stepY) * columns + Math.floor(x / stepX);
    return marked(number, tilewidth, tileheight)(x % stepX, y % stepY);
  });
  return { bytes, imagewidth: width, imageheight: height };
}
