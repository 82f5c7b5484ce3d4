import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { toInfinite, zstdFrame } from '../testing/resave.ts';
import { checkEdited, writePack } from '../testing/scratch-pack.ts';
import { showcasePack } from '../testing/showcase.ts';
import { MAP } from '../testing/small-pack.ts';
import { parseXml } from './xml.ts';

describe("a map's picture", () => {
  const showcase = () => loadPack(writePack(showcasePack().files)).pack.levels[0];

  it('has groups folded into their layers, and hidden ones dropped', () => {
    const styles = showcase().art.layers.map((layer) => [
      layer.kind,
      layer.order,
      layer.offsetX,
      layer.offsetY,
      layer.opacity,
      layer.tint,
    ]);
    expect(styles).toEqual([
      ['tiles', 0, 0, 0, 1, null],
      ['image', 0, 610, 20, 0.8, null],
      ['tiles', 0, 0, 0, 1, null],
      ['tiles', 0, 12, -8, 0.7, '#ffc080'],
      ['objects', 0, 7, 22, 0.7, null],
      ['objects', 0, 7, 22, 0.7, null],
      ['tiles', 20, 0, 0, 1, null],
    ]);
  });

  it('cuts tiles by margin and spacing, and keeps flips, tile offsets and animations', () => {
    const { tiles, layers } = showcase().art;
    const seventh = tiles[layers[0].cells[6][2]];
    expect(seventh).toMatchObject({ x: 3 + 2 * 42, y: 3 + 26, width: 40, height: 24, label: 'ground' });
    expect(seventh.animation.map(({ tile }) => tiles[tile].x)).toEqual([3 + 2 * 42, 3 + 3 * 42]);
    expect(layers[2].cells.map(([, , , flip]) => flip)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(tiles[layers[2].cells[0][2]]).toMatchObject({ x: 32, y: 0, offsetX: 6, offsetY: -10 });
  });

  it('sorts objects from the top, and anchors each at its bottom-left corner', () => {
    const { objects } = showcase().art.layers[4];
    expect(objects.map(({ id }) => id)).toEqual([22, 24, 21, 20, 23]);
    // 96 × 48, centred on 470, 260 and turned a quarter clockwise.
    expect(objects[1]).toMatchObject({ x: 470 - 24, y: 260 - 48, rotation: 90 });
  });

  it("gives spots their groups' offsets, and the kind of their object, else template, else tile", () => {
    expect(showcase().spots).toEqual([
      { id: 10, kind: 'melee', x: 252.333, y: 350.667 },
      { id: 11, kind: 'ranged', x: 631, y: 311.5 },
      { id: 12, kind: 'melee', x: 711, y: 377.5 },
      { id: 13, kind: 'ranged', x: 115, y: 390 },
    ]);
  });

  it('passes order on to the next visible layer', () => {
    const { level } = checkEdited(({ map }) => {
      const ground = (extra, value) => ({
        ...map.layers[0],
        properties: value && [{ name: 'order', value }],
        ...extra,
      });
      map.layers.push(ground({}, 10), ground({ visible: false }, 30), ground());
    });
    expect(level.art.layers.map(({ order }) => order)).toEqual([0, 10, 10]);
  });

  it('is not troubled by faults in a hidden layer', () => {
    const { errors, warnings } = checkEdited(({ map }) => {
      const objects = [
        { id: 1, gid: 999 },
        { id: 8, template: 'gone.tx' },
      ];
      map.layers.push(
        { type: 'objectgroup', visible: false, objects },
        { type: 'imagelayer', visible: false, image: 'C:/sketch.psd' },
      );
    });
    expect([...errors, ...warnings]).toEqual([]);
  });

  it('follows the render order', () => {
    const { level } = checkEdited(({ map }) => (map.renderorder = 'left-up'));
    expect(level.art.layers[0].cells.slice(0, 2)).toEqual([
      [9, 7, 0, 0],
      [8, 7, 0, 0],
    ]);
  });

  it('reaches as far as the tiles of an infinite map', () => {
    const { level } = checkEdited(({ map }) => {
      toInfinite(map);
      map.layers[0].chunks[0].data[14 * 16 + 13] = 2;
    });
    expect(level.art.layers[0].cells[0].slice(0, 2)).toEqual([-3, -2]);
    expect(level.bounds).toEqual({ x: -96, y: -64, width: 13 * 32, height: 10 * 32 });
  });
});

describe('XML', () => {
  it('is read with a doctype, comments, entities, <tile> elements and lists', () => {
    const xml = `\ufeff<?xml version="1.0" encoding="UTF-8"?>\r
      <!DOCTYPE map SYSTEM "map.dtd" [<!ENTITY side "32">]>\r
      <map orientation="orthogonal" width="2" height="1" tilewidth="&side;" tileheight="32"><!-- old -->\r
       <tileset firstgid="1" name="7" tilewidth="16" tileheight="16"><image source="a&amp;&#x6811;.png"/></tileset>
       <layer name="1" width="2" height="1"><data><tile/><tile gid="2147483650"/></data></layer>
       <objectgroup>
        <object id="1" class="Route" x="1e+01" y="0"><polyline points="0,0 30,40"/><properties>
          <property name="next" type="list"><item type="object" value="2"/></property></properties></object>
        <object id="2" x="40" y="50"><point/></object>
        <object id="3" x="5" y="5"><properties><property name="place">range</property></properties></object>
       </objectgroup>
      </map>`;
    const { warnings, level } = checkEdited(({ files }) => {
      Object.assign(files, { [MAP]: xml, 'assets/maps/a&树.png': files['assets/figure.png'] });
    });
    expect(warnings).toEqual([]);
    expect(level.art).toMatchObject({ tiles: [{ x: 16, label: 'a&树' }], layers: [{ cells: [[1, 0, 0, 4]] }] });
    expect(level.waypoints.map(({ id, next }) => [id, ...next])).toEqual([[1, 4], [2], [4, 2]]);
  });

  it("takes HTML's common entities, except in CDATA or where the file declares its own", () => {
    const xml = `<!DOCTYPE map [<!ENTITY reg "mine">]>
      <map name="a&nbsp;&euro;&reg;&amp;copy;&unknown;">&copy;<![CDATA[&copy;&reg;]]></map>`;
    expect(parseXml(xml)).toMatchObject({
      attributes: { name: 'a\u00a0€mine&copy;&unknown;' },
      text: '©&copy;&reg;',
    });
  });

  it.each([
    ['a space written as an entity', '<map a=" &#32;y&#10; "/>', ' y\n'],
    ['an entity with an apostrophe', `<!DOCTYPE map [<!ENTITY q "it's">]><map a="&q;"/>`, "it's"],
    ['an entity with quotes', `<!DOCTYPE map [<!ENTITY q 'say "x"'>]><map a="&q;"/>`, 'say "x"'],
    ['a value beside a declaration in a comment', '<!-- <!ENTITY q SYSTEM "x"> --><map a="&q;"/>', '&q;'],
  ])('keeps %s whole', (_, xml, a) => expect(parseXml(xml).attributes).toEqual({ a }));
});

describe('a map is refused, with the cause,', () => {
  const ground = (extra) => (parts) => Object.assign(parts.map.layers[0], extra);
  const packed = (compression, bytes) => ground({ compression, data: bytes.toString('base64') });
  const text = (content) => (parts) => (parts.files[MAP] = content);
  const chunks = (count) =>
    `<map infinite="1"><layer width="9000" height="9000"><data>${'<chunk width="16" height="16"/>'.repeat(count)}`;
  const zeros = Buffer.alloc(20_000_000);
  const hugeWindow = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 1, 0, 0]);
  const nest = ({ map }) => {
    for (let depth = 0; depth < 33; depth++) map.layers[0] = { type: 'group', layers: [map.layers[0]] };
  };

  it.each([
    ...['isometric', 'staggered', 'hexagonal', 'oblique'].map((orientation) => [
      `if ${orientation}`,
      ({ map }) => Object.assign(map, { orientation }),
      /field.tmj: orientation: .* Map Properties and set Orientation to Orthogonal/,
    ]),
    ['if it is a tileset', text({ type: 'tileset' }), /field.tmj: this is not a Tiled map/],
    ['if its XML is cut short', text('<map>\n<layer>\n</map>'), /field.tmj: line 3: invalid XML/],
    ['if its XML ends early', text('<map><layer/>'), /line 1: invalid XML: .*'map'/],
    ['if its XML lacks a quote', text('<map width="1 height="2"/>'), /line 1: invalid XML: .*quote/],
    ['if its XML lacks a bracket', text('<map a="1"\n<layer/></map>'), /line [12]: invalid XML/],
    ['if its XML repeats an attribute', text('<map a="1" a="2"/>'), /invalid XML: .*'a' is repeated/],
    ['if its XML has lost an opening tag', text('<map>\nlayer></layer></map>'), /line 2: invalid XML/],
    ['if its XML nests too deep', text('<map>'.repeat(5000) + '</map>'.repeat(5000)), /nest 100 deep at most/],
    ['for an external entity', text('<!DOCTYPE map [<!ENTITY x SYSTEM "x.txt">]><map>&x;</map>'), /XML cannot be read/],
    ['for groups nested too deep', nest, /groups nest deeper than the limit of 32/],
    ['for a missing tileset', ({ map }) => (map.tilesets = [{ firstgid: 1, source: 'x.tsx' }]), /tilesets\[0\]: there/],
    ['for too few tiles', ground({ data: [1, 1] }), /layer "ground": it has 2 tiles, but 10 × 8 needs 80/],
    ['for a tile past its tileset', ground({ data: Array(80).fill(5) }), /the tileset "turf" has no tile 4/],
    ['for a tile that is not a number', ground({ data: Array(80).fill(-1) }), /-1 is not a tile number/],
    ['for too many tiles', ground({ width: 100_000, height: 100_000 }), /past its limit of 2,000,000 tiles/],
    // These files are cut short, so only a refusal that comes before parsing can name the limit.
    ['for too many listed tiles', text(`{"layers":[{"data": [${'0,'.repeat(2_000_000)}0`), /limit of 2,000,000 tiles/],
    ['for too large a layer in XML', text('<map><layer width="2000" height="1001">'), /limit of 2,000,000 tiles/],
    ['for too many chunks in XML', text(chunks(7813)), /limit of 2,000,000 tiles/],
    ['for its syntax, if the chunks are just within the limit', text(chunks(7812)), /invalid XML/],
    ['for an unknown compression', ground({ compression: 'lzma' }), /layer "ground".compression: cannot be "lzma"/],
    ['for damaged data', packed('zlib', Buffer.from('nonsense')), /its zlib data is damaged/],
    ['for a zlib bomb', packed('zlib', deflateSync(zeros)), /decompresses to more than its limit of 80 tiles/],
    ['for a gzip bomb', packed('gzip', gzipSync(zeros)), /decompresses to more than its limit of 80 tiles/],
    ['for too much zstd', packed('zstd', zstdFrame(zeros.subarray(0, 999))), /decompresses to more than/],
    ['for a zstd window of a gigabyte', packed('zstd', hugeWindow), /decompresses to more than/],
  ])('%s', (_name, edit, message) => {
    expect(checkEdited(edit).errors).toEqual([expect.stringMatching(message)]);
  });
});

describe('JSON from Tiled 1.1 or older', () => {
  const saveAgain = [
    expect.stringMatching(/field.tmj: .*Tiled 1.1 or older\. Open it in a newer Tiled, and save it again/),
  ];

  it.each([
    ["an object's properties", ({ objects }) => (objects[3].properties = { place: 'melee' })],
    ["a layer's properties", ({ map }) => (map.layers[0].properties = { order: 1 })],
    ['tiles by id', ({ map }) => (map.tilesets[0].tiles = { 0: { type: 'rock' } })],
  ])('is to be saved again, for %s', (_what, edit) => {
    expect(checkEdited(edit).errors).toEqual(saveAgain);
  });

  it('loads with a warning if only the properties of its tiles are lost', () => {
    const { errors, warnings } = checkEdited(({ map }) => (map.tilesets[0].tileproperties = { 0: { place: 'melee' } }));
    expect([errors, warnings]).toEqual([[], saveAgain]);
  });
});

it('a fill mode other than stretch gets a warning', () => {
  const warningsFor = (fillmode) => checkEdited(({ map }) => (map.tilesets[0].fillmode = fillmode)).warnings;
  expect(warningsFor('preserve-aspect-fit')).toEqual([
    expect.stringMatching(/tileset "turf": its fillmode .* not drawn/),
  ]);
  expect(warningsFor('stretch')).toEqual([]);
});
