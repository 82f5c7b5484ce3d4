import { posix } from 'node:path';
import type { Level, Rectangle } from '@holdline/shared/content/level';
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '@holdline/shared/content/map-art';
import type { Cell, ImageLayer, Layer, MapArt, Tile, TileObject } from '@holdline/shared/content/map-art';
import type { AssetId } from '@holdline/shared/content/sprite';
import { contentHash, type Assets } from '../reading/assets.ts';
import { element, type SvgNode } from './svg.ts';

/** Draws maps as SVG. Pictures are embedded, so that the file can be sent on its own. */
export class MapPainter {
  private readonly definitions = new Map<string, SvgNode>();
  private readonly tileIds = new Map<Tile, string>();

  constructor(private readonly assets: Assets) {}

  get defs(): SvgNode {
    return element('defs', {}, [...this.definitions.values()]);
  }

  paint({ art, bounds }: Level): SvgNode {
    const layers = art.layers.toSorted((a, b) => a.order - b.order).map((layer) => this.layer(layer, art, bounds));
    const background = element('rect', { ...bounds, fill: art.background ?? '#2b3440' });
    const viewBox = `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`;
    return element('svg', { ...bounds, viewBox }, [background, ...layers]);
  }

  private layer(layer: Layer, art: MapArt, bounds: Rectangle): SvgNode {
    const transform = `translate(${layer.offsetX} ${layer.offsetY})`;
    const tint = layer.tint ? { filter: `url(#${this.tint(layer.tint)})` } : undefined;
    const content =
      layer.kind === 'tiles'
        ? layer.cells.flatMap((cell) => this.cell(cell, art))
        : layer.kind === 'objects'
          ? layer.objects.flatMap((object) => this.object(object, art))
          : this.backdrop(layer, bounds);
    // Tiled fades each tile by itself, so those that overlap show through each other.
    const { opacity } = layer;
    const faded = opacity < 1 ? content.map((node) => element('g', { opacity }, [node])) : content;
    return element('g', { transform, ...tint }, faded);
  }

  private cell([column, row, index, flip]: Cell, art: MapArt): SvgNode[] {
    const tile = art.tiles[index];
    if (!tile) return [];
    const [width, height] = flip & FLIP_DIAGONAL ? [tile.height, tile.width] : [tile.width, tile.height];
    const x = column * art.tileWidth + tile.offsetX + width / 2;
    const y = (row + 1) * art.tileHeight + tile.offsetY - height / 2;
    return [this.use(tile, flip, `translate(${x} ${y})`)];
  }

  private object({ tile: index, flip, x, y, width, height, rotation }: TileObject, art: MapArt): SvgNode[] {
    const tile = art.tiles[index];
    if (!tile?.width || !tile.height) return [];
    const box = `translate(${x} ${y}) rotate(${rotation}) scale(${width / tile.width} ${height / tile.height})`;
    return [
      this.use(tile, flip, `${box} translate(${tile.offsetX + tile.width / 2} ${tile.offsetY - tile.height / 2})`),
    ];
  }

  private backdrop({ image, repeatX, repeatY, offsetX, offsetY }: ImageLayer, bounds: Rectangle): SvgNode[] {
    const size = this.assets.sizeOf(image);
    if (!image || !size) return [];
    const [{ width, height }, href] = [size, `#${this.picture(image)}`];
    const pattern = this.define(`pattern-${image}`, (id) =>
      element('pattern', { id, width, height, patternUnits: 'userSpaceOnUse' }, [element('use', { href })]),
    );
    const across = repeatX ? { x: bounds.x - offsetX, width: bounds.width } : { x: 0, width };
    const down = repeatY ? { y: bounds.y - offsetY, height: bounds.height } : { y: 0, height };
    return [element('rect', { ...across, ...down, fill: `url(#${pattern})` })];
  }

  /** `placement` is the transform to the tile's centre. */
  private use(tile: Tile, flip: number, placement: string): SvgNode {
    const mirror = ` scale(${flip & FLIP_HORIZONTAL ? -1 : 1} ${flip & FLIP_VERTICAL ? -1 : 1})`;
    const transform = placement + (flip ? mirror : '') + (flip & FLIP_DIAGONAL ? ' matrix(0 1 1 0 0 0)' : '');
    return element('use', { href: `#${this.tile(tile)}`, transform });
  }

  private tile(tile: Tile): string {
    const name = this.tileIds.get(tile) ?? `tile-${this.tileIds.size}`;
    this.tileIds.set(tile, name);
    return this.define(name, (id) => {
      const { image, x, y, width, height, label } = tile;
      const box = { id, x: -width / 2, y: -height / 2, width, height };
      const hue = parseInt(contentHash(label).slice(0, 4), 16) % 360;
      if (!image) return element('rect', { ...box, fill: `hsl(${hue},25%,55%)`, opacity: 0.35 });
      const viewBox = `${x} ${y} ${width} ${height}`;
      return element('svg', { ...box, viewBox }, [element('use', { href: `#${this.picture(image)}` })]);
    });
  }

  private picture(image: AssetId): string {
    return this.define(`picture-${image}`, (id) => {
      const format = posix.extname(image).slice(1).replace('jpg', 'jpeg').replace('svg', 'svg+xml');
      const href = `data:image/${format};base64,${Buffer.from(this.assets.bytes.get(image) ?? []).toString('base64')}`;
      const { width = 0, height = 0 } = this.assets.sizeOf(image) ?? {};
      return element('image', { id, width, height, href });
    });
  }

  private tint(colour: string): string {
    const [red, green, blue] = [...Buffer.from(colour.slice(1), 'hex')].map((channel) => channel / 255);
    const values = `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`;
    return this.define(`tint-${colour.slice(1)}`, (id) =>
      element('filter', { id, 'color-interpolation-filters': 'sRGB' }, [element('feColorMatrix', { values })]),
    );
  }

  private define(id: string, create: (id: string) => SvgNode): string {
    if (!this.definitions.has(id)) this.definitions.set(id, create(id));
    return id;
  }
}
