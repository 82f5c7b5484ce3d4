import { posix } from 'node:path';
import type { Point } from '@holdline/shared/content/level';
import type { Tile } from '@holdline/shared/content/map-art';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Assets } from '../reading/assets.ts';
import { quote, Unreadable } from '../reading/report.ts';
import type { Origin } from './documents.ts';
import type { TiledTile, TiledTileset } from './format.ts';

/** A missing picture is reported under the tileset's name, which is the same wherever the tileset is stored. */
export class Tileset {
  private readonly details: Map<number, TiledTile>;
  private readonly pictures = new Map<string, AssetId | null>();
  private readonly staticTiles = new Map<number, Tile>();
  private readonly origin: Origin;

  constructor(
    private readonly tiled: TiledTileset,
    { base, report }: Origin,
    private readonly assets: Assets,
  ) {
    this.details = new Map(tiled.tiles.map((tile) => [tile.id, tile]));
    this.origin = { base, report: report.at(`tileset ${quote(tiled.name)}`) };
    if (tiled.transparentcolor)
      this.origin.report.warn('its transparent colour is drawn as it is. Erase that colour in the picture instead.');
    if (tiled.tilerendersize === 'grid')
      this.origin.report.warn('its tiles are drawn at their own size. Set Tile Render Size to "Tile Size".');
    if (tiled.fillmode !== undefined && tiled.fillmode !== 'stretch')
      this.origin.report.warn(
        `its fillmode ${quote(tiled.fillmode)} is not drawn: a resized tile is stretched. Set Fill Mode to "Stretch".`,
      );
  }

  /** Where a tile object's position lies in its box, as shares of the width and height. */
  get anchor(): Point {
    const alignment = this.tiled.objectalignment === 'unspecified' ? 'bottomleft' : this.tiled.objectalignment;
    const share = (start: string, end: string): number =>
      alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
    return { x: share('left', 'right'), y: share('top', 'bottom') };
  }

  detailsOf(id: number): TiledTile | undefined {
    return this.details.get(id);
  }

  /** The tile without its animation. */
  staticTile(id: number): Tile {
    const tile = this.staticTiles.get(id) ?? this.cut(id);
    this.staticTiles.set(id, tile);
    return tile;
  }

  private cut(id: number): Tile {
    const { file, ...rectangle } = this.tiled.image ? this.cutFromSheet(id, this.tiled.image) : this.fromCollection(id);
    return {
      image: this.picture(file),
      ...rectangle,
      offsetX: this.tiled.tileoffset.x,
      offsetY: this.tiled.tileoffset.y,
      label: posix.parse(file.replaceAll('\\', '/')).name.normalize(),
      animation: [],
    };
  }

  private cutFromSheet(id: number, file: string): Cut {
    const { tilewidth: width, tileheight: height, margin, spacing, imagewidth, imageheight } = this.tiled;
    // Like Tiled, use the picture's real size. Use the saved size only if the picture is missing.
    const sheet = this.assets.sizeOf(this.picture(file)) ?? { width: imagewidth, height: imageheight };
    const fitting = (length: number, tile: number): number =>
      Math.floor((length - margin + spacing) / (tile + spacing || 1));
    const columns = Math.max(sheet.width ? fitting(sheet.width, width) : this.tiled.columns, 1);
    if (sheet.height && id >= Math.max(columns * fitting(sheet.height, height), this.tiled.tilecount))
      throw this.noSuchTile(id);
    const [column, row] = [id % columns, Math.floor(id / columns)];
    return { file, x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
  }

  private fromCollection(id: number): Cut {
    const tile = this.details.get(id);
    if (!tile?.image) throw this.noSuchTile(id);
    const picture = this.assets.sizeOf(this.picture(tile.image));
    const width = tile.width || picture?.width || tile.imagewidth || this.tiled.tilewidth;
    const height = tile.height || picture?.height || tile.imageheight || this.tiled.tileheight;
    return { file: tile.image, x: tile.x, y: tile.y, width, height };
  }

  private picture(file: string): AssetId | null {
    const { base, report } = this.origin;
    if (!this.pictures.has(file)) {
      const missing = report.inFile(`tileset ${quote(this.tiled.name)}`);
      this.pictures.set(file, this.assets.add('picture', file, base, report, missing));
    }
    return this.pictures.get(file) ?? null;
  }

  private noSuchTile(id: number): Unreadable {
    return new Unreadable(`the tileset ${quote(this.tiled.name)} has no tile ${id}. Erase or replace it in Tiled.`);
  }
}

interface Cut extends Pick<Tile, 'x' | 'y' | 'width' | 'height'> {
  file: string;
}

export interface TileRef {
  tileset: Tileset;
  id: number;
  flip: number;
}

/** A tileset that could not be read is null. */
export type TilesetRange = { firstgid: number; tileset: Tileset | null };

/** Null for a tile of an unreadable tileset. `ranges` ascend. */
export function resolveGid(gid: number, ranges: TilesetRange[]): TileRef | null {
  // The top three bits are flips. The fourth turns hexagons, and Tiled ignores it on other maps.
  const number = gid & 0x0fffffff;
  const range = ranges.findLast(({ firstgid }) => firstgid <= number);
  if (!range) throw new Unreadable(`tile ${number} is in none of the map's tilesets. Erase or replace it in Tiled.`);
  return range.tileset && { tileset: range.tileset, id: number - range.firstgid, flip: gid >>> 29 };
}

/**
 * The tiles that a map uses, numbered by first use, so that the result does not depend on how its tilesets are
 * arranged.
 */
export class Palette {
  readonly tiles: Tile[] = [];
  private readonly byContent = new Map<string, number>();
  private readonly byTileset = new Map<Tileset, number[]>();

  indexOf({ tileset, id }: TileRef): number {
    const known = this.byTileset.get(tileset) ?? [];
    this.byTileset.set(tileset, known);
    return (known[id] ??= this.intern({
      ...tileset.staticTile(id),
      animation: (tileset.detailsOf(id)?.animation ?? []).map(({ tileid, duration }) => ({
        tile: this.intern(tileset.staticTile(tileid)),
        durationMs: Math.max(duration, 1),
      })),
    }));
  }

  private intern(tile: Tile): number {
    const content = JSON.stringify(tile);
    const index = this.byContent.get(content) ?? this.tiles.push(tile) - 1;
    this.byContent.set(content, index);
    return index;
  }
}
