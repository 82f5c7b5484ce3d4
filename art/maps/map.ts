import { darker } from '../draw/colour.ts';
import { atWrapped, type Xy } from '../draw/geometry.ts';
import { PROP_SETS } from '../scenery/catalogue.ts';
import { TILE } from '../terrain/contour.ts';
import { groundLayers } from './ground.ts';
import { COLUMNS, ROWS, type LevelPlan } from './plan.ts';
import { gateOf, legsOf, ontoRoad, walkedPoints } from './routes.ts';
import { placeLandmark, scatter, type Placed } from './scatter.ts';
import { FORMAT, type Property, type Tileset } from './tiled.ts';

/** The layer order at which tall things are sorted among the units. */
const AMONG_UNITS: Property = { name: 'order', type: 'int', value: 10 };

const OBJECT_DEFAULTS = { name: '', type: '', rotation: 0, visible: true };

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

function pointObject(id: number, [x, y]: Xy): object {
  return { id, ...OBJECT_DEFAULTS, point: true, x: Math.round(x * TILE), y: Math.round(y * TILE), width: 0, height: 0 };
}

/** Routes share a waypoint wherever they pass through the same point, which makes the forks and joins. */
function waypoints(plan: LevelPlan, nextId: () => number): object[] {
  const nodes = new Map<string, { id: number; point: Xy; next: Set<number>; isStart: boolean }>();
  for (const route of plan.routes) {
    let links: Set<number> | undefined;
    for (const point of walkedPoints(route)) {
      const key = point.map((tiles) => Math.round(tiles * TILE)).join();
      const node = nodes.get(key) ?? { id: nextId(), point, next: new Set<number>(), isStart: !links };
      nodes.set(key, node);
      links?.add(node.id);
      links = node.next;
    }
  }
  return [...nodes.values()].map(({ id, point, next, isStart }) => {
    const properties = [...(next.size ? next : [0])].map((value, index): Property => ({
      name: index ? `next${index + 1}` : 'next',
      type: 'object',
      value,
    }));
    if (isStart) properties.push({ name: 'start', type: 'bool', value: true });
    return { ...pointObject(id, point), properties };
  });
}

function tileLayers(layers: Record<string, number[]>): object[] {
  return Object.entries(layers).map(([name, data]) => ({
    type: 'tilelayer',
    name,
    width: COLUMNS,
    height: ROWS,
    data,
  }));
}

export function tiledMap(plan: LevelPlan, terrain: Tileset): object {
  const tilesets = [terrain, ...PROP_SETS];
  let lastId = 0;
  const nextId = (): number => ++lastId;
  const objects = (placed: Placed[]): object[] => placed.map((item) => tileObject(tilesets, nextId(), item));
  const objectLayer = (name: string, members: object[]): object => ({
    type: 'objectgroup',
    name,
    draworder: 'topdown',
    objects: members,
  });

  // Spots and waypoints get their ids first, so that a change of scenery never renumbers them.
  const legs = legsOf(plan);
  const spots = objects([
    ...plan.melee.map((point): Placed => ({ prop: 'melee', point: ontoRoad(legs, point) })),
    ...plan.ranged.map((point): Placed => ({ prop: 'range', point })),
  ]);
  const route = [...waypoints(plan, nextId), { ...pointObject(nextId(), gateOf(plan)), name: 'Keep', type: 'keep' }];

  const { washes, details, scenery } = scatter(plan);
  const { land, surface } = groundLayers(plan);
  const layers = [
    ...tileLayers(land),
    { ...objectLayer('Light', objects(washes)), locked: true },
    ...tileLayers(surface),
    objectLayer('Details', objects([...details, ...plan.floors.map(placeLandmark)])),
    objectLayer('Spots', spots),
    {
      ...objectLayer('Scenery', objects([...scenery, ...plan.landmarks.map(placeLandmark)])),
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
    width: COLUMNS,
    height: ROWS,
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: layers.length + 1,
    nextobjectid: nextId(),
    tilesets: tilesets.map((tileset) => ({
      firstgid: firstGid(tilesets, tileset),
      source: `tilesets/${tileset.name}.tsj`,
    })),
    layers: layers.map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer })),
  };
}
