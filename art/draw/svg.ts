import { createHash } from 'node:crypto';
import { darker, INK, lighter } from './colour.ts';

/** SVG markup. It keeps to SVG Tiny, which is all that Tiled can draw. */
export type Svg = string;

export interface Placement {
  x?: number;
  y?: number;
  /** Degrees, clockwise. */
  turn?: number;
  scale?: number;
  scaleY?: number;
  opacity?: number;
}

export const INK_WIDTH = 2;

const definitions = new Map<string, Svg>();

function define(tag: string, attributes: string, content: Svg): string {
  const id = `d${createHash('sha1').update(attributes).update(content).digest('hex').slice(0, 7)}`;
  definitions.set(id, `<${tag} id="${id}"${attributes}>${content}</${tag}>`);
  return id;
}

type Stop = readonly [offset: number, colour: string, opacity?: number];

function gradient(tag: string, attributes: string, stops: Stop[]): string {
  const content = stops.map(
    ([offset, colour, opacity]) => `<stop offset="${offset}" stop-color="${colour}"${fade('stop-opacity', opacity)}/>`,
  );
  return `url(#${define(tag, attributes, content.join(''))})`;
}

function fade(attribute: string, opacity = 1): string {
  return opacity < 1 ? ` ${attribute}="${Math.max(0, opacity)}"` : '';
}

/** A linear gradient from top to bottom. */
export function linearGradient(...stops: Stop[]): string {
  return gradient('linearGradient', ' x2="0" y2="1"', stops);
}

/** A radial gradient from the centre to the edge. */
export function radialGradient(...stops: Stop[]): string {
  return gradient('radialGradient', '', stops);
}

/** A gradient that looks lit from the upper left, with a hard shadow edge. */
function litGradient(colour: string): string {
  return gradient('radialGradient', ' cx=".36" cy=".22" r=".86"', [
    [0.08, lighter(colour)],
    [0.42, colour],
    [0.68, colour],
    [0.72, darker(colour)],
  ]);
}

/** A shaded shape with an outline. */
export function shaded(path: string, colour: string): Svg {
  return inked(path, litGradient(colour));
}

export function inked(path: string, paint: string): Svg {
  return `<path d="${path}" fill="${paint}"/>`;
}

export function flat(path: string, paint: string, opacity = 1): Svg {
  return `<path d="${path}" fill="${paint}" stroke="none"${fade('fill-opacity', opacity)}/>`;
}

export function line(path: string, colour = INK, width = 1.5, opacity = 1): Svg {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"${fade('stroke-opacity', opacity)}/>`;
}

/** A thick line with an outline. */
export function outlinedLine(path: string, colour: string, width: number, outline = 1.9): Svg {
  return line(path, INK, width + outline * 2) + line(path, colour, width);
}

export function outlined(colour: string, width: number, ...children: Svg[]): Svg {
  return `<g stroke="${colour}" stroke-width="${width}">${children.join('')}</g>`;
}

export function inkWidth(width: number, ...children: Svg[]): Svg {
  return outlined(INK, width, ...children);
}

export function at({ x = 0, y = 0, turn = 0, scale = 1, scaleY, opacity }: Placement, ...children: Svg[]): Svg {
  const steps = [
    x || y ? `translate(${x} ${y})` : '',
    turn ? `rotate(${turn})` : '',
    scale !== 1 || scaleY !== undefined ? `scale(${scale} ${scaleY ?? Math.abs(scale)})` : '',
  ].join('');
  return `<g${steps && ` transform="${steps}"`}${fade('opacity', opacity)}>${children.join('')}</g>`;
}

/** A reusable group, which is stored once in the SVG however often it is drawn. */
export function part(...children: Svg[]): Svg {
  return `<use xlink:href="#${define('g', '', children.join(''))}"/>`;
}

function collectDefinitions(markup: Svg, found: Map<string, Svg>): Map<string, Svg> {
  for (const [id] of markup.matchAll(/(?<=#)d[0-9a-f]{7}/g)) {
    const definition = definitions.get(id);
    if (definition && !found.has(id)) collectDefinitions(definition, found).set(id, definition);
  }
  return found;
}

/** A whole SVG file. */
export function picture(width: number, height: number, ...children: Svg[]): string {
  const body = children.join('\n');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<defs>${[...collectDefinitions(body, new Map()).values()].join('\n')}</defs>`,
    `<g stroke="${INK}" stroke-width="${INK_WIDTH}" stroke-linejoin="round" stroke-linecap="round">\n${body}\n</g></svg>\n`,
  ]
    .join('\n')
    .replace(/-?\d+\.\d{2,}(e-\d+)?/g, (digits) => `${+Number(digits).toFixed(Math.abs(Number(digits)) < 3 ? 2 : 1)}`);
}
