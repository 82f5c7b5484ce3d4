import type { Rectangle } from '@holdline/shared/content/level';

export type Context2D = CanvasRenderingContext2D;

/** The outline colour of the client's own graphics. */
export const INK = '#241a2b';

/** Creates a CPU-backed canvas, because its pixels are read back and it may be larger than a texture can be. */
export function createContext2D(width: number, height: number): Context2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(Math.ceil(width), 1);
  canvas.height = Math.max(Math.ceil(height), 1);
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  if (!ctx) throw new Error('The browser has no memory left for a canvas');
  ctx.lineJoin = ctx.lineCap = 'round';
  return ctx;
}

/** Fills SVG path data, and outlines it unless `outline` is 0. */
export function shape(ctx: Context2D, data: string, fill: string | null, outline = 2.5, ink = INK): void {
  const path = new Path2D(data);
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill(path);
  }
  if (outline === 0) return;
  ctx.lineWidth = outline;
  ctx.strokeStyle = ink;
  ctx.stroke(path);
}

/** A coloured line with an outline. */
export function outlinedLine(ctx: Context2D, data: string, colour: string, width: number): void {
  shape(ctx, data, null, width + 3.5);
  shape(ctx, data, null, width, colour);
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${x + Math.sin(angle) * radius} ${y - Math.cos(angle) * radius}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Outlined text, centred on a point. */
export function outlinedText(ctx: Context2D, text: string, x: number, y: number, size: number, colour = '#fff'): void {
  ctx.font = `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  ctx.textAlign = 'center';
  ctx.lineWidth = size / 4;
  ctx.strokeStyle = INK;
  ctx.fillStyle = colour;
  ctx.strokeText(text, x, y + size * 0.36);
  ctx.fillText(text, x, y + size * 0.36);
}

/** The smallest box around the pixels whose alpha is above `faintest`, or null if there are none. */
export function opaqueBox(ctx: Context2D, faintest = 0): Rectangle | null {
  const { width, height, data } = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const alphas = y * width * 4 + 3;
    let first = 0;
    while (first < width && (data[alphas + first * 4] as number) <= faintest) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && (data[alphas + last * 4] as number) <= faintest) last--;
    left = Math.min(left, first);
    right = last;
    top = Math.min(top, y);
    bottom = y;
  }
  return bottom < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** A copy with its colours multiplied by `tint`, or if it `glows`, lightened by it. */
export function tinted(
  canvas: HTMLCanvasElement,
  tint: number,
  glows = false,
  part: Rectangle = { x: 0, y: 0, width: canvas.width, height: canvas.height },
): Context2D {
  const ctx = createContext2D(part.width, part.height);
  ctx.drawImage(canvas, -part.x, -part.y);
  const pixels = ctx.getImageData(0, 0, part.width, part.height);
  const { data } = pixels;
  for (let channel = 0; channel < 3; channel++) {
    const fraction = ((tint >> (16 - channel * 8)) & 0xff) / 255;
    const [factor, lift] = glows ? [1 - fraction, 255 * fraction] : [fraction, 0];
    for (let at = channel; at < data.length; at += 4) data[at] = (data[at] as number) * factor + lift;
  }
  ctx.putImageData(pixels, 0, 0);
  return ctx;
}
