import { darker } from '../draw/colour.ts';
import { atWrapped } from '../draw/geometry.ts';
import { PROP_SETS } from '../scenery/catalogue.ts';
import { TILE } from '../terrain/contour.ts';
import { groundLayers } from './ground.ts';
import { sizeOf, type LevelPlan } from './plan.ts';
import { legsOf, ontoRoad } from './routes.ts';
import { HEIGHTS, placeLandmark, scatter, sparesSpots, type Placed } from './scatter.ts';
import { FORMAT, OBJECT_DEFAULTS, type Property, type Tileset } from './tiled.ts';
import { routeObjects } from './waypoints.ts';

/** The layer order at which tall things are sorted among the units. */
const AMONG_UNITS: Property = { name: 'order', type: 'int', value: 10 };

/** Above the id of every other object. */
const FIRST_EXTRA_ID = 501;

function firstGid(tilesets: Tileset[], tileset: Tileset): number {
  return tilesets.slice(0, tilesets.indexOf(tileset)).reduce((gid, { tileCount }) => gid + tileCount, 1);
}

function tileObject(tilesets: Tileset[], id: number, { prop, point, scale = 1 }: Placed): object {
  const set = atWrapped(
    PROP_SETS.filter(({ tiles }) => tiles.has(prop)),
    0,
  );
  const [width, height] = [Math.round(set.cell.width * scale), Math.round(set.cell.height * scale)];
  const gid = firstGid(tilesets, set) + (set.tiles.get(prop) ?? 0);
  const [x, y] = [point[0] * TILE - width / 2, point[1] * TILE + height - set.cell.originY * scale];
  return { id, ...OBJECT_DEFAULTS, gid, x: Math.round(x), y: Math.round(y), width, height };
}

function tileLayers(plan: LevelPlan, layers: Record<string, number[]>): object[] {
  const { columns, rows } = sizeOf(plan);
  return Object.entries(layers).map(([name, data]) => ({
    type: 'tilelayer',
    name,
    width: columns,
    height: rows,
    data,
  }));
}

function placeSpots(plan: LevelPlan, { melee, ranged }: Pick<LevelPlan, 'melee' | 'ranged'>): Placed[] {
  const legs = legsOf(plan);
  return [
    ...melee.map((point): Placed => ({ prop: 'melee', point: ontoRoad(legs, point) })),
    ...ranged.map(([x, y, effect]): Placed => ({ prop: effect ?? 'range', point: [x, y] })),
  ];
}

function objectLayer(name: string, objects: object[]): object {
  return { type: 'objectgroup', name, draworder: 'topdown', objects };
}

export function tiledMap(plan: LevelPlan, terrain: Tileset): object {
  const { columns, rows } = sizeOf(plan);
  const { extra = { melee: [], ranged: [] } } = plan;
  const { washes, details, scenery } = scatter(plan);
  const [spots, extraSpots] = [placeSpots(plan, plan), placeSpots(plan, extra)];
  const [floors, landmarks] = [plan.floors.map(placeLandmark), plan.landmarks.map(placeLandmark)];
  // A level loads every tileset that its map names.
  const used = [washes, details, scenery, spots, extraSpots, floors, landmarks].flat();
  const tilesets = [terrain, ...PROP_SETS.filter(({ tiles }) => used.some(({ prop }) => tiles.has(prop)))];

  let lastId = 0;
  const nextId = (): number => ++lastId;
  const objects = (placed: Placed[]): object[] => placed.map((item) => tileObject(tilesets, nextId(), item));
  // A prop that makes way for an extra spot still uses up its id.
  const scattered = (placed: Placed[], height: number): object[] =>
    objects(placed).filter((_, index) => sparesSpots(extra.ranged, atWrapped(placed, index).point, height));

  // Spots and waypoints get their ids first, so that a change of scenery never renumbers them.
  const spotObjects = [
    ...objects(spots),
    ...extraSpots.map((spot, index) => tileObject(tilesets, FIRST_EXTRA_ID + index, spot)),
  ];
  const route = routeObjects(plan, nextId);

  const { land, surface } = groundLayers(plan);
  const layers = [
    ...tileLayers(plan, land),
    { ...objectLayer('Light', objects(washes)), locked: true },
    ...tileLayers(plan, surface),
    objectLayer('Details', [...scattered(details, HEIGHTS.details), ...objects(floors)]),
    objectLayer('Spots', spotObjects),
    {
      ...objectLayer('Scenery', [...scattered(scenery, HEIGHTS.strays), ...objects(landmarks)]),
      properties: [AMONG_UNITS],
    },
    objectLayer('Routes', route),
  ];
  return {
    type: 'map',
    ...FORMAT,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    compressionlevel: -1,
    backgroundcolor: darker(plan.theme.ground, 0.45),
    width: columns,
    height: rows,
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: layers.length + 1,
    nextobjectid: plan.extra ? FIRST_EXTRA_ID + extraSpots.length : nextId(),
    tilesets: tilesets.map((tileset) => ({
      firstgid: firstGid(tilesets, tileset),
      source: `tilesets/${tileset.name}.tsj`,
    })),
    layers: layers.map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer })),
  };
}
