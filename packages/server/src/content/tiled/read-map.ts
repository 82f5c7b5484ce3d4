import type { Level } from '@holdline/shared/content/level';
import type { Assets } from '../reading/assets.ts';
import { LIMITS } from '../reading/limits.ts';
import type { PackFolder } from '../reading/pack-folder.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import { validate } from '../reading/validate.ts';
import { drawLayer } from './art.ts';
import { boundsOf } from './bounds.ts';
import { Documents, type Origin } from './documents.ts';
import { mapSchema, templateSchema, tilesetSchema, type TiledMap, type TilesetLink } from './format.ts';
import { flattenLayers, splitColour } from './layers.ts';
import { objectCounter, readLayout } from './layout.ts';
import { readObjects, type MapObject, type ObjectSources, type Template } from './objects.ts';
import { Projects } from './project.ts';
import { Palette, Tileset, type TilesetRange } from './tileset.ts';

export type LevelMap = Pick<Level, 'waypoints' | 'starts' | 'spots' | 'keep' | 'bounds' | 'art'>;

/** Turns a pack's Tiled maps, however they were saved, into the one form that the rest of the game knows. */
export class MapReader {
  private readonly maps: Documents<typeof mapSchema, LevelMap>;
  private readonly tilesets: Documents<typeof tilesetSchema, Tileset>;
  private readonly templates: Documents<typeof templateSchema, Template>;
  private readonly projects: Projects;
  private readonly budget = { tiles: LIMITS.tiles };

  constructor(
    folder: PackFolder,
    private readonly assets: Assets,
  ) {
    this.projects = new Projects(folder);
    this.maps = new Documents(folder, 'map', mapSchema, (map, origin) => this.build(map, origin));
    this.tilesets = new Documents(folder, 'tileset', tilesetSchema, (set, origin) => new Tileset(set, origin, assets));
    this.templates = new Documents(folder, 'template', templateSchema, ({ object, tileset }, origin) => ({
      object,
      tilesets: this.openTilesets(tileset ? [tileset] : [], origin),
    }));
  }

  /** `report` is for the key that names the map. */
  read(written: string, report: Report): LevelMap | null {
    return this.maps.open(written, { base: '', report });
  }

  all(): [path: string, map: LevelMap][] {
    return [...this.maps.byPath].filter((entry): entry is [string, LevelMap] => entry[1] !== null);
  }

  private openTilesets(links: TilesetLink[], origin: Origin): TilesetRange[] {
    const open = (link: TilesetLink, index: number): Tileset | null => {
      const report = origin.report.at('tilesets', index);
      if (link.source !== undefined) return this.tilesets.open(link.source, { base: origin.base, report });
      const embedded = validate(tilesetSchema, link, report);
      return embedded && new Tileset(embedded, origin, this.assets);
    };
    return links
      .map((link, index) => ({ firstgid: link.firstgid, tileset: open(link, index) }))
      .sort((a, b) => a.firstgid - b.firstgid);
  }

  private build(map: TiledMap, origin: Origin): LevelMap | null {
    const { base, report } = origin;
    if (map.orientation !== 'orthogonal')
      throw new Unreadable(
        `orientation: ${quote(map.orientation)} maps are not supported. In Tiled, open Map > Map Properties and set Orientation to Orthogonal.`,
      );
    const tilesets = this.openTilesets(map.tilesets, origin);
    const sources: ObjectSources = {
      tilesets,
      openTemplate: (written, where) => this.templates.open(written, { base, report: where }),
      mapReport: report,
      onObject: objectChecker(),
    };
    const project = this.projects.around(base, report);
    const palette = new Palette();
    const art = { map, base, tilesets, palette, assets: this.assets, budget: this.budget };
    const contents = flattenLayers(map.layers, project, report).map((layer) => ({
      layer,
      own: readObjects(layer, sources),
    }));
    const layers = contents.flatMap(
      ({ layer, own }) => (layer.isVisible ? layer.report.attempt(() => drawLayer(layer, own, art)) : null) ?? [],
    );

    const objects = contents.flatMap(({ own }) => own);
    const layout = readLayout(objects, project, report);
    return (
      layout && {
        ...layout,
        bounds: boundsOf(map, layers, layout.spots),
        art: {
          background: map.backgroundcolor ? splitColour(map.backgroundcolor).rgb : null,
          tileWidth: map.tilewidth,
          tileHeight: map.tileheight,
          tiles: palette.tiles,
          layers,
        },
      }
    );
  }
}

function objectChecker(): (object: MapObject) => void {
  const ids = new Set<number>();
  const countObject = objectCounter();
  return (object) => {
    countObject(object);
    const { id, isVisible, report } = object;
    if (!isVisible) return;
    if (id === 0) report.error('every object needs an id. Save the map again from Tiled.');
    else if (ids.has(id)) report.error('two objects have this id. Delete one, and add it again in Tiled.');
    ids.add(id);
  };
}
