import type { Cell, Layer, ObjectLayer, TileLayer } from '@holdline/shared/content/map-art';
import type { Assets } from '../reading/assets.ts';
import { formatCount, LIMITS } from '../reading/limits.ts';
import { quote, Unreadable } from '../reading/report.ts';
import type { Chunk, TiledMap } from './format.ts';
import type { FlatLayer } from './layers.ts';
import { inBox, inLayer, type MapObject } from './objects.ts';
import { sharedProperties } from './properties.ts';
import { decodeTiles } from './tile-data.ts';
import { resolveGid, type Palette, type TilesetRange } from './tileset.ts';

export interface ArtSources {
  map: TiledMap;
  base: string;
  tilesets: TilesetRange[];
  palette: Palette;
  assets: Assets;
  /** Shared by all of a pack's maps. */
  budget: { tiles: number };
}

export function drawLayer(layer: FlatLayer, objects: MapObject[], sources: ArtSources): Layer[] {
  const { tiled, style, report } = layer;
  if (tiled.type === 'tilelayer') return [drawTiles(layer, sources)].filter(({ cells }) => cells.length > 0);
  if (tiled.type === 'objectgroup') return drawObjects(layer, objects, sources.palette);
  if (!tiled.image) return [];
  const missing = report.inFile(`image layer ${quote(layer.name)}`);
  const image = sources.assets.add('picture', tiled.image, sources.base, report, missing);
  return [{ kind: 'image', ...style, image, repeatX: tiled.repeatx, repeatY: tiled.repeaty }];
}

function chunksOf({ tiled }: FlatLayer, map: TiledMap): Chunk[] {
  const { chunks, data = [], width, height } = tiled;
  if (chunks) return chunks;
  return map.infinite && data.length === 0 ? [] : [{ x: 0, y: 0, width, height, data }];
}

function drawTiles(layer: FlatLayer, { map, tilesets, palette, budget }: ArtSources): TileLayer {
  const chunks = chunksOf(layer, map);
  const area = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (area > budget.tiles)
    throw new Unreadable(
      `it takes the pack past its limit of ${formatCount(LIMITS.tiles)} tiles. Make the map smaller.`,
    );
  budget.tiles -= area;

  // Each cell holds its gid until the cells are in drawing order, which is the order that numbers the palette.
  const cells: Cell[] = [];
  for (const chunk of chunks)
    decodeTiles(chunk, layer.tiled.compression).forEach((gid, index) => {
      if (gid & 0x0fffffff)
        cells.push([chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width), gid, 0]);
    });
  const across = map.renderorder.startsWith('right') ? 1 : -1;
  const down = map.renderorder.endsWith('down') ? 1 : -1;
  cells.sort((a, b) => down * (a[1] - b[1]) || across * (a[0] - b[0]));

  const looks = new Map<number, [tile: number, flip: number]>();
  const lookOf = (gid: number): [tile: number, flip: number] => {
    const tile = resolveGid(gid, tilesets);
    if (!tile) return [0, 0];
    if (sharedProperties(tile.tileset.detailsOf(tile.id)?.properties).has('place'))
      layer.report.warn('a spot tile is painted here, where it is only a picture. Insert it on an object layer.');
    return [palette.indexOf(tile), tile.flip];
  };
  for (const cell of cells) {
    const look = looks.get(cell[2]) ?? lookOf(cell[2]);
    looks.set(cell[2], look);
    [cell[2], cell[3]] = look;
  }
  return { kind: 'tiles', ...layer.style, cells };
}

/** Clients support opacity only on layers, so consecutive objects with the same opacity become one layer. */
function drawObjects({ tiled, style }: FlatLayer, objects: MapObject[], palette: Palette): ObjectLayer[] {
  const layers: ObjectLayer[] = [];
  for (const object of tiled.draworder === 'index' ? objects : objects.toSorted((a, b) => a.y - b.y)) {
    const { id, tile, width, height, rotation } = object;
    if (!tile) continue;
    const opacity = style.opacity * Math.min(Math.max(object.opacity, 0), 1);
    if (layers.at(-1)?.opacity !== opacity) layers.push({ kind: 'objects', ...style, opacity, objects: [] });
    const corner = inLayer(object, inBox(object, 0, 1));
    layers
      .at(-1)
      ?.objects.push({ id, tile: palette.indexOf(tile), flip: tile.flip, ...corner, width, height, rotation });
  }
  return layers;
}
