import type { Level, Point, Rectangle, Waypoint } from '@holdline/shared/content/level';
import { localText } from '@holdline/shared/content/text';
import type { Assets } from '../reading/assets.ts';
import { distance, legsOf } from '../tiled/route-graph.ts';
import { MapPainter } from './map-picture.ts';
import { element, toSvgText, type SvgNode } from './svg.ts';

const INK = '#141a22';
const COLOURS = { route: '#ffd23f', start: '#3ddc84', home: '#ff5d5d', melee: '#ff9f43', ranged: '#54c7ff' };
const OUTLINE = { stroke: INK, 'stroke-width': 3 };
const MARGIN = 48;
const HEADING = 72;
const MIN_WIDTH = 760;

function label(text: string, { x, y }: Point, size = 15): SvgNode {
  return element('text', { x, y, 'font-size': size, fill: '#fff', ...OUTLINE, 'paint-order': 'stroke' }, text);
}

function mark(kind: keyof typeof COLOURS, { x, y }: Point): SvgNode {
  const paint = { class: kind, fill: COLOURS[kind], ...OUTLINE };
  if (kind === 'melee') return element('rect', { x: x - 13, y: y - 13, width: 26, height: 26, rx: 4, ...paint });
  if (kind === 'ranged') return element('path', { d: `M${x} ${y - 17}l17 17-17 17-17-17z`, ...paint });
  return element('circle', { cx: x, cy: y, r: kind === 'route' ? 6 : 14, ...paint });
}

function leg([from, to]: [Waypoint, Waypoint]): SvgNode {
  const length = distance(from, to);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d = `M0 0H${length}${length > 40 ? `M${length / 2 - 6} -9l12 9-12 9` : ''}`;
  return element('g', { class: 'leg', transform: `translate(${from.x} ${from.y}) rotate(${degrees})`, fill: 'none' }, [
    element('path', { d, stroke: INK, 'stroke-width': 8 }),
    element('path', { d, stroke: COLOURS.route, 'stroke-width': 4 }),
  ]);
}

function overlay({ waypoints, starts, spots }: Level): SvgNode[] {
  const kindOf = ({ id, next }: Waypoint): keyof typeof COLOURS =>
    starts.includes(id) ? 'start' : next.length === 0 ? 'home' : 'route';

  return [
    ...legsOf(waypoints).map(leg),
    ...spots.map((spot) => mark(spot.kind, spot)),
    ...waypoints.map((waypoint) => mark(kindOf(waypoint), waypoint)),
    ...waypoints.map(({ id, x, y }) => label(`${id}`, { x: x + 13, y: y - 13 })),
    ...spots.map(({ id, x, y }) => label(`${id}`, { x: x + 13, y: y + 28 })),
  ];
}

function legend(): SvgNode {
  const keys = (['start', 'route', 'home', 'melee', 'ranged'] as const).flatMap((kind, index) => {
    const x = MARGIN + 14 + index * 135;
    return [mark(kind, { x, y: MARGIN }), label(kind, { x: x + 26, y: MARGIN + 6 }, 18)];
  });
  return element('g', { id: 'legend' }, keys);
}

/** The area to draw. It can be larger than the map, because starts may lie outside it. */
function frameOf({ bounds, waypoints, spots }: Level): Rectangle {
  const points = [bounds, { x: bounds.x + bounds.width, y: bounds.y + bounds.height }, ...waypoints, ...spots];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return { x, y, width: Math.ceil(Math.max(...xs)) - x, height: Math.ceil(Math.max(...ys)) - y };
}

/** Each level's map with its routes, spots and their object ids, one under another. */
export function drawPreview(levels: Level[], assets: Assets): string {
  const painter = new MapPainter(assets);
  let [width, height] = [MIN_WIDTH, MARGIN];
  const panels = levels.flatMap((level) => {
    const frame = frameOf(level);
    const title = label(localText(level.name), { x: MARGIN, y: height + HEADING }, 30);
    const top = height + HEADING + MARGIN / 2;
    width = Math.max(width, frame.width + 2 * MARGIN);
    height = top + frame.height;
    const transform = `translate(${MARGIN - frame.x} ${top - frame.y})`;
    return [title, element('g', { class: 'level', transform }, [painter.paint(level), ...overlay(level)])];
  });
  height += MARGIN;
  const page = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  const style = { 'font-family': 'sans-serif', 'font-weight': 600, 'stroke-linejoin': 'round' };
  const background = element('rect', { width, height, fill: INK });
  return toSvgText(element('svg', { ...page, ...style }, [painter.defs, background, legend(), ...panels]));
}
