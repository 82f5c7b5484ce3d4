import { posix } from 'node:path';
import { quote, Unreadable } from '../report.ts';
/** A missing picture is reported under the tileset's name, which is the same wherever the tileset is stored. */
export class Tileset {
    tiled;
    assets;
    details;
    pictures = new Map();
    stills = new Map();
    origin;
    constructor(tiled, { base, report }, assets) {
        this.tiled = tiled;
        this.assets = assets;
        this.details = new Map(tiled.tiles.map((tile) => [tile.id, tile]));
        this.origin = { base, report: report.at(`tileset ${quote(tiled.name)}`) };
        if (tiled.transparentcolor)
            this.origin.report.warn('its transparent colour is drawn as it is. Erase that colour in the picture instead.');
        if (tiled.tilerendersize === 'grid')
            this.origin.report.warn('its tiles are drawn at their own size. Set Tile Render Size to "Tile Size".');
        if (tiled.fillmode !== undefined && tiled.fillmode !== 'stretch')
            this.origin.report.warn(`its fillmode ${quote(tiled.fillmode)} is not drawn: a resized tile is stretched. Set Fill Mode to "Stretch".`);
    }
    /** Where a tile object's position lies in its box, as shares of the width and height. */
    get anchor() {
        const alignment = this.tiled.objectalignment === 'unspecified' ? 'bottomleft' : this.tiled.objectalignment;
        const share = (start, end) => alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
        return { x: share('left', 'right'), y: share('top', 'bottom') };
    }
    detailsOf(id) {
        return this.details.get(id);
    }
    /** The tile without its animation. */
    still(id) {
        const tile = this.stills.get(id) ?? this.cut(id);
        this.stills.set(id, tile);
        return tile;
    }
    cut(id) {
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
    cutFromSheet(id, file) {
        const { tilewidth: width, tileheight: height, margin, spacing, imagewidth, imageheight } = this.tiled;
        // Like Tiled, go by the picture as it is now, and by the saved figures only if it is missing.
        const sheet = this.assets.sizeOf(this.picture(file)) ?? { width: imagewidth, height: imageheight };
        const fitting = (length, tile) => Math.floor((length - margin + spacing) / (tile + spacing || 1));
        const columns = Math.max(sheet.width ? fitting(sheet.width, width) : this.tiled.columns, 1);
        if (sheet.height && id >= Math.max(columns * fitting(sheet.height, height), this.tiled.tilecount))
            throw this.noSuchTile(id);
        const [column, row] = [id % columns, Math.floor(id / columns)];
        return { file, x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
    }
    fromCollection(id) {
        const tile = this.details.get(id);
        if (!tile?.image)
            throw this.noSuchTile(id);
        const picture = this.assets.sizeOf(this.picture(tile.image));
        const width = tile.width || picture?.width || tile.imagewidth || this.tiled.tilewidth;
        const height = tile.height || picture?.height || tile.imageheight || this.tiled.tileheight;
        return { file: tile.image, x: tile.x, y: tile.y, width, height };
    }
    picture(file) {
        const { base, report } = this.origin;
        if (!this.pictures.has(file)) {
            const missing = report.inFile(`tileset ${quote(this.tiled.name)}`);
            this.pictures.set(file, this.assets.add('picture', file, base, report, missing));
        }
        return this.pictures.get(file) ?? null;
    }
    noSuchTile(id) {
        return new Unreadable(`the tileset ${quote(this.tiled.name)} has no tile ${id}. Erase or replace it in Tiled.`);
    }
}
/** Null for a tile of an unreadable tileset. `ranges` ascend. */
export function resolveGid(gid, ranges) {
    // The top three bits are flips. The fourth turns hexagons, and Tiled ignores it on other maps.
    const number = gid & 0x0fffffff;
    const range = ranges.findLast(({ firstgid }) => firstgid <= number);
    if (!range)
        throw new Unreadable(`tile ${number} is in none of the map's tilesets. Erase or replace it in Tiled.`);
    return range.tileset && { tileset: range.tileset, id: number - range.firstgid, flip: gid >>> 29 };
}
/** The tiles that a map uses, numbered by first use, so that the layout of its tilesets leaves no trace. */
export class Palette {
    tiles = [];
    byContent = new Map();
    byTileset = new Map();
    indexOf({ tileset, id }) {
        const known = this.byTileset.get(tileset) ?? [];
        this.byTileset.set(tileset, known);
        return (known[id] ??= this.intern({
            ...tileset.still(id),
            animation: (tileset.detailsOf(id)?.animation ?? []).map(({ tileid, duration }) => ({
                tile: this.intern(tileset.still(tileid)),
                durationMs: Math.max(duration, 1),
            })),
        }));
    }
    intern(tile) {
        const content = JSON.stringify(tile);
        const index = this.byContent.get(content) ?? this.tiles.push(tile) - 1;
        this.byContent.set(content, index);
        return index;
    }
}
