import type { Layer } from '@holdline/shared/content/map-art';
import { LIMITS } from '../reading/limits.ts';
import { isRecord } from '../reading/read-json.ts';
import { quote, type Report } from '../reading/report.ts';
import { validate } from '../reading/validate.ts';
import { layerSchema, wholeNumber, type TiledLayer } from './format.ts';
import type { Project } from './project.ts';
import { toProperties } from './properties.ts';

export type LayerStyle = Pick<Layer, 'order' | 'offsetX' | 'offsetY' | 'opacity' | 'tint'>;

/** A layer that is not a group, with all that its groups pass down to it. */
export interface FlatLayer {
  tiled: TiledLayer;
  name: string;
  style: LayerStyle;
  isVisible: boolean;
  report: Report;
}

/** Tiled writes `#rrggbb` or `#aarrggbb`. */
export function splitColour(colour: string): { rgb: string; alpha: number } {
  const digits = colour.replace('#', '').toLowerCase().padStart(8, 'f');
  return { rgb: `#${digits.slice(2)}`, alpha: parseInt(digits.slice(0, 2), 16) / 255 };
}

function multiplyColours(a: string, b: string): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const product = [1, 3, 5].map((at) => Math.round((channel(a, at) * channel(b, at)) / 255));
  return `#${Buffer.from(product).toString('hex')}`;
}

function inherit(outer: LayerStyle, layer: TiledLayer, order: number): LayerStyle {
  const tint = layer.tintcolor ? splitColour(layer.tintcolor) : null;
  return {
    order,
    offsetX: outer.offsetX + layer.offsetx,
    offsetY: outer.offsetY + layer.offsety,
    opacity: outer.opacity * Math.min(Math.max(layer.opacity, 0), 1) * (tint?.alpha ?? 1),
    tint: tint ? multiplyColours(outer.tint ?? '#ffffff', tint.rgb) : outer.tint,
  };
}

/** Returns the layers in drawing order, bottom first. */
export function flattenLayers(topLevel: unknown[], project: Project | null, mapReport: Report): FlatLayer[] {
  const flat: FlatLayer[] = [];
  let order = 0;
  const visit = (layers: unknown[], outer: LayerStyle, isGroupVisible: boolean, depth: number): void => {
    for (const raw of layers) {
      const name = isRecord(raw) && typeof raw.name === 'string' ? raw.name : '';
      const report = mapReport.at(`layer ${quote(name)}`);
      const tiled = validate(layerSchema, raw, report);
      if (!tiled) continue;
      const isVisible = isGroupVisible && tiled.visible;
      if (isVisible) order = readOrder(tiled, project, report) ?? order;
      if (isVisible && tiled.mode !== 'normal') report.warn('its blend mode is not drawn. Set Blend Mode to Normal.');
      const style = inherit(outer, tiled, order);
      if (tiled.type !== 'group') flat.push({ tiled, name, style, isVisible, report });
      else if (depth < LIMITS.nestedGroups) visit(tiled.layers, style, isVisible, depth + 1);
      else report.error(`groups nest deeper than the limit of ${LIMITS.nestedGroups}. Ungroup some.`);
    }
  };
  visit(topLevel, { order, offsetX: 0, offsetY: 0, opacity: 1, tint: null }, true, 0);
  return flat;
}

function readOrder(layer: TiledLayer, project: Project | null, report: Report): number | undefined {
  const own = toProperties(layer.properties);
  const properties = project && typeof layer.class === 'string' ? project.resolve('layer', layer.class, own) : own;
  const value = properties.get('order')?.value;
  if (value === undefined) return undefined;
  const order = wholeNumber(value);
  if (!Number.isNaN(order)) return order;
  const problem = `its property "order" is ${quote(value)}. Make it an int: under 10 is below the units, over 10 above.`;
  if (own.has('order')) report.error(problem);
  else report.warn(problem);
  return undefined;
}
