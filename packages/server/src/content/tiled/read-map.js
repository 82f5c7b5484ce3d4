import { LIMITS } from '../limits.ts';
import { quote, Unreadable } from '../report.ts';
import { validate } from '../validate.ts';
import { drawLayer } from './art.ts';
import { boundsOf } from './bounds.ts';
import { Documents } from './documents.ts';
import { mapSchema, templateSchema, tilesetSchema } from './format.ts';
import { flattenLayers, splitColour } from './layers.ts';
import { readObjects } from './objects.ts';
import { planCounter, readPlan } from './plan.ts';
import { Projects } from './project.ts';
import { Palette, Tileset } from './tileset.ts';
/** Turns a pack's Tiled maps, however they were saved, into the one form that the rest of the game knows. */
export class MapReader {
    assets;
    maps;
    tilesets;
    templates;
    projects;
    budget = { tiles: LIMITS.tiles };
    constructor(folder, assets) {
        this.assets = assets;
        this.projects = new Projects(folder);
        this.maps = new Documents(folder, 'map', mapSchema, (map, origin) => this.build(map, origin));
        this.tilesets = new Documents(folder, 'tileset', tilesetSchema, (set, origin) => new Tileset(set, origin, assets));
        this.templates = new Documents(folder, 'template', templateSchema, ({ object, tileset }, origin) => ({
            object,
            tilesets: this.openTilesets(tileset ? [tileset] : [], origin),
        }));
    }
    /** `report` is for the key that names the map. */
    read(written, report) {
        return this.maps.open(written, { base: '', report });
    }
    all() {
        return [...this.maps.byPath].filter((entry) => entry[1] !== null);
    }
    openTilesets(links, origin) {
        const open = (link, index) => {
            const report = origin.report.at('tilesets', index);
            if (link.source !== undefined)
                return this.tilesets.open(link.source, { base: origin.base, report });
            const embedded = validate(tilesetSchema, link, report);
            return embedded && new Tileset(embedded, origin, this.assets);
        };
        return links
            .map((link, index) => ({ firstgid: link.firstgid, tileset: open(link, index) }))
            .sort((a, b) => a.firstgid - b.firstgid);
    }
    build(map, origin) {
        const { base, report } = origin;
        if (map.orientation !== 'orthogonal')
            throw new Unreadable(`orientation: ${quote(map.orientation)} maps are not supported. In Tiled, open Map > Map Properties and set Orientation to Orthogonal.`);
        const tilesets = this.openTilesets(map.tilesets, origin);
        const sources = {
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
        const layers = contents.flatMap(({ layer, own }) => (layer.isVisible ? layer.report.attempt(() => drawLayer(layer, own, art)) : null) ?? []);
        const objects = contents.flatMap(({ own }) => own);
        const plan = readPlan(objects, project, report);
        return (plan && {
            ...plan,
            bounds: boundsOf(map, layers, plan.spots),
            art: {
                background: map.backgroundcolor ? splitColour(map.backgroundcolor).rgb : null,
                tileWidth: map.tilewidth,
                tileHeight: map.tileheight,
                tiles: palette.tiles,
                layers,
            },
        });
    }
}
function objectChecker() {
    const ids = new Set();
    const countObject = planCounter();
    return (object) => {
        countObject(object);
        const { id, isVisible, report } = object;
        if (!isVisible)
            return;
        if (id === 0)
            report.error('every object needs an id. Save the map again from Tiled.');
        else if (ids.has(id))
            report.error('two objects have this id. Delete one, and add it again in Tiled.');
        ids.add(id);
    };
}
