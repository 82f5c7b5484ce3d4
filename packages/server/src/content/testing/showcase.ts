import { marked, png, sheet } from './pictures.ts';
import { MAP, point, properties, route, smallPack } from './small-pack.ts';

const [COLUMNS, ROWS] = [20, 18];
const flipped = (gid, flip) => gid + flip * 2 ** 29;
const FIRST = { ground: 1, walls: 9, props: 13, signs: 20 };

function tilesets() {
  const files = {};
  const grid = (name, shape, extra) => {
    const { bytes, ...size } = sheet(shape);
    files[`assets/art/${name}.png`] = bytes;
    return { name, image: `../../art/${name}.png`, ...shape, ...size, ...extra };
  };
  const loose = (id, name, width, height, extra) => {
    files[`assets/art/${name}.png`] = png(width, height, marked(id + 20, width, height));
    return { id, image: `../../art/${name}.png`, imagewidth: width, imageheight: height, ...extra };
  };
  const collection = { columns: 0, margin: 0, spacing: 0, tilewidth: 64, tileheight: 72 };
  const slowly = [6, 7].map((tileid) => ({ tileid, duration: 3_600_000 }));
  const sets = [
    grid(
      'ground',
      { columns: 4, tilecount: 8, tilewidth: 40, tileheight: 24, margin: 3, spacing: 2 },
      { tiles: [{ id: 6, animation: slowly }] },
    ),
    grid(
      'walls',
      { columns: 2, tilecount: 4, tilewidth: 32, tileheight: 56, margin: 0, spacing: 0 },
      { tileoffset: { x: 6, y: -10 } },
    ),
    {
      name: 'props',
      ...collection,
      tilecount: 3,
      tiles: [
        loose(0, '树 tall', 36, 72),
        loose(2, 'cart', 64, 28),
        loose(6, 'post', 24, 24, { properties: properties({ place: 'melee' }) }),
      ],
    },
    { name: 'signs', ...collection, tilecount: 1, objectalignment: 'center', tiles: [loose(0, 'sign', 48, 32)] },
  ];
  for (const set of sets) files[`assets/maps/sets/${set.name}.tsj`] = { type: 'tileset', version: '1.8', ...set };
  return files;
}

function layers() {
  let id = 0;
  const layer = (type, name, extra) => ({ id: ++id, type, name, visible: true, opacity: 1, x: 0, y: 0, ...extra });
  const tiles = (name, gidAt, extra) => {
    const data = Array.from({ length: COLUMNS * ROWS }, (_, at) => gidAt(at % COLUMNS, Math.floor(at / COLUMNS)));
    return layer('tilelayer', name, { width: COLUMNS, height: ROWS, data, ...extra });
  };
  const objects = (name, list, extra) => layer('objectgroup', name, { draworder: 'topdown', objects: list, ...extra });
  const fingerprint = (objectId, gid, x, y, width, height, rotation = 0) => ({
    ...{ id: objectId, gid, x, y, width, height, rotation },
    visible: true,
  });
  const everyFlip = (row, gid) => (x, y) => (y === row && x % 2 && x < 16 ? flipped(gid, (x - 1) / 2) : 0);
  return [
    tiles('ground', (x, y) => flipped(FIRST.ground + ((x + y * 3) % 8), ((x + y) % 4) * 2)),
    layer('imagelayer', 'banner', { image: '../art/banner.png', offsetx: 610, offsety: 20, opacity: 0.8 }),
    tiles('walls', everyFlip(3, FIRST.walls + 1)),
    layer('group', 'outer', {
      offsetx: 12,
      offsety: -8,
      opacity: 0.7,
      layers: [
        tiles('carts', everyFlip(7, FIRST.props + 2), { tintcolor: '#ffc080' }),
        layer('group', 'inner', {
          offsetx: -5,
          offsety: 30,
          layers: [
            objects('props', [
              fingerprint(20, FIRST.props, 60, 290, 36, 72),
              fingerprint(21, flipped(FIRST.props, 4), 80, 280, 72, 72),
              fingerprint(22, flipped(FIRST.props + 2, 2), 200, 260, 64, 28, 30),
              fingerprint(23, flipped(FIRST.walls, 6), 320, 300, 64, 84),
              fingerprint(24, FIRST.signs, 470, 260, 96, 48, 90),
              { ...fingerprint(25, FIRST.props, 560, 290, 36, 72), visible: false },
            ]),
            objects('spots', [
              fingerprint(10, FIRST.props + 6, 233.333333333333, 340.666666666667, 24, 24),
              { id: 11, template: 'templates/perch.tj', x: 600, y: 300 },
              { id: 12, template: 'templates/perch.tj', x: 680, y: 366, properties: properties({ place: 'melee' }) },
            ]),
          ],
        }),
      ],
    }),
    layer('group', 'drafts', { visible: false, layers: [tiles('draft', () => FIRST.walls)] }),
    objects('plan', [
      point(1, -54.6666666666667, 353.333333333333, { next: 2, start: true }),
      point(2, 410.666666666667, 350.125, { next: 3, next2: 4 }),
      point(3, 560.333333333333, 400, { next: 4 }),
      point(4, 1000.125, 372.000004, { next: 0 }),
      route(
        5,
        [
          [400.5, -20],
          [395.333333333333, 200.666666666667],
        ],
        { next: 2 },
      ),
      {
        id: 13,
        x: 100,
        y: 380,
        width: 30,
        height: 20,
        visible: true,
        properties: properties({ place: 'ranged' }),
      },
      { ...point(6, 790, 372), type: 'keep' },
    ]),
    tiles('roofs', (x, y) => (x > 16 && y > 7 && y < 10 ? FIRST.walls + 3 : 0), {
      properties: [{ name: 'order', type: 'int', value: 20 }],
    }),
  ];
}

/** A pack whose one map uses flips, groups, offsets, margins, image collections, an image layer and templates. */
export function showcasePack() {
  const { files, wave } = smallPack();
  wave.enemy_types.blob = 12;
  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: COLUMNS,
    height: ROWS,
    tilewidth: 40,
    tileheight: 24,
    nextobjectid: 30,
    tilesets: Object.entries(FIRST).map(([name, firstgid]) => ({ firstgid, source: `sets/${name}.tsj` })),
    layers: layers(),
  };
  const perch = {
    type: 'template',
    tileset: { firstgid: 1, source: '../sets/props.tsj' },
    object: { gid: 3, width: 48, height: 21, visible: true, properties: properties({ place: 'range' }) },
  };
  Object.assign(files, tilesets(), {
    [MAP]: map,
    'assets/maps/templates/perch.tj': perch,
    'assets/art/banner.png': png(150, 90, marked(40, 150, 90)),
  });
  return { files, map };
}
