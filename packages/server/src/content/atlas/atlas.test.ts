import { cellOf, pictureIds } from '@holdline/shared/content/sprite-cells';
import { describe, expect, it } from 'vitest';
import { asepriteJson, asHash, packFrames, phaserJson, redraw, texturePackerJson } from '../testing/atlases.ts';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile } from '../testing/small-pack.ts';

const [ATLAS, PICTURE] = ['assets/art/hero.json', 'assets/art/hero.png'];
const DURATIONS = [200, 200, 300, 50, 50, 600, 100, 100];

/** Frames 9 px wide are packed 10 px apart, so a cell's place says which frame it is. */
function shown({ frames, cells }) {
  return frames.map((index) => (cells[index].part.x - 1) / 10);
}

function checkGuard(packed, json, edit) {
  const checked = checkEdited((parts) => {
    Object.assign(parts.files, { [ATLAS]: json, [PICTURE]: packed.picture });
    redraw(parts.guard, { atlas: ATLAS, animation: { attack: { events: { hit: 1 } } } });
    edit?.({ ...parts, json });
  });
  return { ...checked, sprite: checked.pack?.classes.guard.sprite, problems: [...checked.errors, ...checked.warnings] };
}

function aseprite(edit?) {
  const packed = packFrames(
    DURATIONS.map((duration, index) => ({ name: `hero ${index}.aseprite`, w: 9, h: 12, duration })),
  );
  const tags = [
    ['Idle', 0, 1],
    ['Attack', 2, 5],
    ['Hurt', 6, 6],
    ['Die', 7, 7],
  ];
  return checkGuard(packed, asepriteJson(packed, 'hero.png', tags), edit);
}

const packNamed = (names) => packFrames(names.map((name) => ({ name, w: 9, h: 12 })));
const NAMES = ['attack_10.png', 'attack_2.png', 'attack_1.png', 'idle_1.png', 'damage.png', 'death_1.png'];

function texturePacker(edit?, names = NAMES) {
  const packed = packNamed(names);
  return checkGuard(packed, texturePackerJson(packed, 'hero.png'), edit);
}

describe("Aseprite's atlas", () => {
  it.each([
    ['an array', () => {}],
    ['a hash', ({ json }) => (json.frames = asHash(json.frames))],
    ['a hash whose keys have been reordered', ({ json }) => (json.frames = asHash(json.frames.reverse()))],
    ['a full path to its picture', ({ json }) => (json.meta.image = 'C:\\Users\\Ann\\hero.png')],
    ['no name for its picture', ({ json }) => delete json.meta.image],
    ['a byte-order mark', ({ files, json }) => (files[ATLAS] = `\uFEFF${JSON.stringify(json)}\r\n`)],
  ])('gives animations, times and a size, with %s', (_form, edit) => {
    const { sprite, problems } = aseprite(edit);
    expect(problems).toEqual([]);
    const { idle, attack, damage, death } = sprite.animations;
    expect([idle, attack, damage, death].map(shown)).toEqual([[0, 1], [2, 3, 4, 5], [6], [7]]);
    expect(attack).toMatchObject({ frameTimesMs: [300, 50, 50, 600], events: { hit: 1 } });
    expect([idle.frameMs, idle.frameTimesMs]).toEqual([200, undefined]);
    expect(sprite).toMatchObject({ image: idle.cells[0].image, sizeX: 9, sizeY: 12, pixelArt: true });
    expect(idle.cells[0].box).toEqual({ x: -4.5, y: -12, width: 9, height: 12 });
  });

  it.each([
    [{ direction: 'reverse' }, [5, 4, 3, 2]],
    [{ direction: 'pingpong' }, [2, 3, 4, 5, 4, 3]],
    [{ direction: 'pingpong_reverse' }, [5, 4, 3, 2, 3, 4]],
    [{ repeat: '2' }, [2, 3, 4, 5, 2, 3, 4, 5]],
    [{ direction: 'pingpong', repeat: '3' }, [2, 3, 4, 5, 4, 3, 2, 3, 4, 5]],
  ])('plays a tag with %j', (keys, order) => {
    const { attack } = aseprite(({ json }) => Object.assign(json.meta.frameTags[1], keys)).sprite.animations;
    expect(shown(attack)).toEqual(order);
    expect(attack.frameTimesMs).toEqual(order.map((frame) => DURATIONS[frame]));
  });

  it.each([
    ['Ranged Attack', 'ranged_attack'],
    ['RangedAttack', 'ranged_attack'],
    ['RUN', 'walk'],
    ['hero_walk', 'walk'],
    ['Cast Spell', 'cast_spell'],
    ['咆哮', '咆哮'],
  ])('makes the tag %s the animation %s', (name, animation) => {
    const { sprite } = aseprite(({ json }) => json.meta.frameTags.push({ name, from: 3, to: 4 }));
    expect(shown(sprite.animations[animation])).toEqual([3, 4]);
    expect(shown(sprite.animations.attack)).toEqual([2, 3, 4, 5]);
  });

  it('lets the entry choose a tag, pick from its frames and set the time', () => {
    const { sprite, problems } = aseprite(({ json, guard }) => {
      json.meta.frameTags[1].name = 'Big Slash';
      Object.assign(guard.animation.attack, { tag: 'big slash', frames: [3, 0], duration: 70 });
    });
    expect([problems, shown(sprite.animations.attack)]).toEqual([[], [5, 2]]);
    expect(sprite.animations.attack).toEqual(expect.not.objectContaining({ frameTimesMs: expect.anything() }));
    expect(sprite.animations.attack.frameMs).toBe(70);
    expect(Object.keys(sprite.animations).sort()).toEqual(['attack', 'damage', 'death', 'idle']);
  });

  it('is numbered as a whole if it has no tags, and rests on a frame of its own', () => {
    const { sprite } = aseprite(({ json, guard }) => {
      json.meta.frameTags = [];
      guard.animation.attack.frames = [6, 2];
    });
    expect([shown(sprite.animations.attack), shown(sprite.animations.idle)]).toEqual([[6, 2], [6]]);
  });

  it("may be one animation's own export, whose tags still count the whole drawing", () => {
    const packed = packFrames(
      [80, 40, 90].map((duration, index) => ({ name: `hero ${index + 4}.ase`, w: 9, h: 9, duration })),
    );
    const { pack, warnings } = checkEdited(({ files, guard }) => {
      files[PICTURE] = packed.picture;
      files[ATLAS] = asepriteJson(packed, 'hero.png', [
        ['Idle', 0, 3],
        ['Attack', 4, 6],
      ]);
      guard.animation.attack = { atlas: ATLAS, events: { hit: 2 } };
    });
    const { attack, idle } = pack.classes.guard.sprite.animations;
    expect([warnings, attack.frameTimesMs, idle.cells]).toEqual([[], [80, 40, 90], undefined]);
  });
});

describe("TexturePacker's atlas", () => {
  it.each([
    ['walk_01.png', NAMES],
    [
      'hero/walk/0001',
      ['attack/0010', 'attack/0002', 'attack/0001', 'idle/0001', 'hurt/0001', 'die/0001'].map((name) => `hero/${name}`),
    ],
    [
      'Walk (1).png',
      ['Attack (10).png', 'Attack (2).png', 'Attack (1).png', 'Idle (1).png', 'Hurt (1).png', 'Dead (1).png'],
    ],
  ])('makes animations of names like %s, in order of number', (_style, names) => {
    const { sprite, problems } = texturePacker(({ json }) => (json.frames = asHash(json.frames)), names);
    const { attack, idle, damage, death } = sprite.animations;
    expect([problems, ...[attack, idle, damage, death].map(shown)]).toEqual([[], [2, 1, 0], [3], [4], [5]]);
    expect([attack.frameMs, sprite.pixelArt]).toEqual([100, undefined]);
  });

  it('follows its "animations"', () => {
    const { sprite } = texturePacker(
      ({ json }) => (json.animations = { Attack: ['idle_1.png', 'attack_10.png', 'idle_1.png'] }),
    );
    expect(shown(sprite.animations.attack)).toEqual([3, 0, 3]);
  });

  it.each(['textures', 'related_multi_packs'])('spans pictures by %s', (form) => {
    const [first, second] = [packNamed(NAMES), packNamed(['other.png', 'attack_3.png'])];
    const { sprite, problems, loaded } = texturePacker(({ files, json }) => {
      files['assets/art/more.png'] = second.picture;
      if (form === 'textures') return (files[ATLAS] = phaserJson({ 'hero.png': first, 'more.png': second }));
      const more = (files['assets/art/more.json'] = texturePackerJson(second, 'more.png'));
      json.meta.related_multi_packs = ['more.json'];
      Object.assign(more.meta, { related_multi_packs: ['hero.json'] });
    });
    const { attack } = sprite.animations;
    expect([problems, shown(attack)]).toEqual([[], [2, 1, 1, 0]]);
    expect(loaded.assets.get(cellOf(sprite, attack, 2).image)).toEqual(second.picture);
    expect(pictureIds(sprite)).toHaveLength(2);
  });

  const trimmed = { name: 'attack_1.png', w: 6, h: 10, trim: [3, 20], canvas: [20, 32], rotated: true };
  const cellWith = (frameKeys, entryKeys) => {
    const packed = packFrames([{ ...trimmed, ...frameKeys }]);
    const { sprite } = checkGuard(packed, texturePackerJson(packed, 'hero.png'), ({ guard }) =>
      Object.assign(guard, { size_x: 40, animation: { attack: { events: { hit: 0 } } }, ...entryKeys }),
    );
    return sprite.animations.attack.cells[0];
  };

  it('puts a trimmed, rotated frame back on its canvas, at the drawn size', () => {
    // The canvas is drawn twice as large, from -20, -64.
    expect(cellWith({ pivot: { x: 0.5, y: 0.5 } }, {})).toMatchObject({
      part: { x: 1, y: 1, width: 10, height: 6 },
      rotated: true,
      box: { x: -14, y: -24, width: 12, height: 20 },
    });
  });

  it("stands on the artist's pivot, unless the entry gives an offset", () => {
    expect(cellWith({ anchor: { x: 0.25, y: 0.75 } }, {}).box).toMatchObject({ x: -10 + 6, y: -48 + 40 });
    expect(cellWith({ pivot: { x: 0.25, y: 0.75 } }, { offset_y: -60 }).box).toMatchObject({ x: -4, y: -20 });
  });

  it('is shared by figures, visuals and projectiles', () => {
    const poses = ['attack_1', 'attack_2', 'idle_1'];
    const names = [
      ...poses.map((pose) => `orc/${pose}`),
      ...poses.map((pose) => `knight/${pose}`),
      'fx/boom_1',
      'fx/boom_2',
      'icons/fire.png',
    ];
    expect(texturePacker(undefined, names).errors).toEqual([
      expect.stringMatching(/attack: .* both "orc\/attack" and "knight\/attack". Choose with "tag" or "atlas_prefix"/),
    ]);
    const { pack, sprite } = texturePacker(({ files, guard }) => {
      guard.atlas_prefix = 'knight/';
      files[dataFile('effect_data')] = { fire: { atlas: ATLAS, animation: { tag: 'icons/fire' } } };
      files[dataFile('projectile_data')] = { bomb: { total_flight_time: 1, atlas: ATLAS, atlas_prefix: 'fx' } };
    }, names);
    expect(Object.values(sprite.animations).map(shown)).toEqual([[3, 4], [5]]);
    expect(shown(pack.visuals.fire.animations.idle)).toEqual([8]);
    const { idle } = pack.projectiles.bomb.sprite.animations;
    expect([shown(idle), idle.cells[0].box]).toEqual([[6, 7], { x: -4.5, y: -6, width: 9, height: 12 }]);
  });
});

describe('a mistake', () => {
  it.each([
    [
      ({ guard }) => (guard.atlas = 'assets/art/hreo.json'),
      /guard.atlas: there is no file .* Did you mean "hero.json"/,
    ],
    [({ guard }) => (guard.atlas = '../hero.json'), /guard.atlas: "..\/hero.json" is outside the pack/],
    [({ guard }) => (guard.atlas = PICTURE), /guard.atlas: .* is not an atlas. Name the .json file/],
    [
      ({ guard }) => (guard.animation.attack.tag = 'Atack'),
      /guard.animation.attack: .* no tag or frame "Atack". Did you mean "Attack"/,
    ],
    [({ guard }) => (guard.animation.attack.events.hit = 4), /attack.events.hit: frame 4 is past .* Use 0 to 3/],
    [
      ({ guard }) => delete guard.animation,
      /guard.animation.attack: is in the atlas, .* Add "attack": {"events": {"hit": 1}}/,
    ],
    [({ guard }) => (guard.healer = true), /guard.animation.heal: is missing, .* {"tag": /],
    [
      ({ json }) => (json.meta.frameTags[1].name = 'Slash'),
      /attack: .* no tag "attack". .* Choose from Idle, Slash, Hurt, Die/,
    ],
    [
      ({ json }) => (json.meta.frameTags[1].to = 8),
      /attack: the tag "Attack" .* from frame 2 to 8, but the frames are 0 to 7/,
    ],
    [
      ({ json }) => (json.meta.frameTags[1].repeat = '999999999'),
      /attack: it plays more frames than the limit of 1,000/,
    ],
    [
      ({ json }) => (json.meta.frameTags[0].direction = 'pingpang'),
      /hero.json: meta.frameTags\[0\].direction: .* "pingpong"/,
    ],
    [({ json }) => (json.meta.image = '../../../x.png'), /hero.json: meta.image: .* is outside the pack/],
    [
      ({ json }) => (json.meta.related_multi_packs = ['/etc/x.json']),
      /hero.json: meta.related_multi_packs\[0\]: .* outside the pack/,
    ],
    [({ json }) => delete json.frames[3].frame.w, /hero.json: frames\[3\].frame.w: is missing/],
    [({ json }) => (json.frames[3].frame.w = 1e9), /frames\[3\].frame.w: must be at most 16,384/],
    [({ json }) => (json.frames = []), /hero.json: has no frames/],
    [({ json }) => (json.frames = Array(10_001).fill(0)), /hero.json: has more frames than the limit of 10,000/],
    [({ files }) => (files[ATLAS] = { tiles: [] }), /hero.json: is not an atlas/],
    [({ files }) => (files[ATLAS] = '{"frames": ['), /hero.json: line 1, column 13: invalid JSON/],
  ])('that leaves the rules without a timing is an error: case %#', (edit, message) => {
    expect(aseprite(edit).errors).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    [({ files }) => delete files[PICTURE], /hero.json: meta.image: the picture "assets\/art\/hero.png" is missing/],
    [
      ({ json }) => (json.frames[7].frame.x = 75),
      /hero.json: frames\[7\].frame: reaches 84, 13, outside the 81 × 14 picture/,
    ],
    [({ json }) => (json.meta.size = { w: 64, h: 14 }), /hero.json: meta.size: is 64 × 14, but "hero.png" is 81 × 14/],
    [
      ({ json }) => (json.frames[7].filename = 'hero 8.aseprite'),
      /hero.json: frames: a frame is missing before "hero 8/,
    ],
    [({ json }) => json.meta.frameTags.pop(), /guard.animation: has no "death"/],
    [({ json }) => (json.meta.frameTags[3].to = 9), /guard.atlas: the tag "Die" .* left out/],
    [({ guard }) => (guard.animation.walk = { tag: 'Stroll' }), /guard.animation.walk: .* no tag or frame "Stroll"/],
    [({ guard }) => (guard.animation.idle = { durations: [1] }), /idle.durations: has 1 times for 2 frames/],
    [
      ({ json }) => {
        json.meta.layers = [{ name: 'Body' }, { name: 'Sword' }];
        json.frames.forEach((frame, index) => (frame.filename = `hero (${index < 4 ? 'Body' : 'Sword'}) ${index % 4}`));
      },
      /hero.json: meta.layers: .* "Split Layers" off/,
    ],
  ])('in looks is a warning, and the timing is kept: case %#', (edit, message) => {
    const { sprite, problems } = aseprite(edit);
    expect(problems).toEqual([expect.stringMatching(message)]);
    expect(sprite.animations.attack.frameTimesMs).toEqual([300, 50, 50, 600]);
  });

  it('in "animations" names the frame', () => {
    const { errors } = texturePacker(({ json }) => (json.animations = { attack: ['attack_1.pgn'] }));
    expect(errors).toEqual([expect.stringMatching(/lists the frame "attack_1.pgn", .* Did you mean "attack_1.png"/)]);
  });

  it('is to take more frames than the limit for a pack', () => {
    const { warnings, pack } = aseprite(({ json }) => {
      for (let index = 0; index < 100; index++)
        json.meta.frameTags.push({ name: `t${index}`, from: 0, to: 7, repeat: '125' });
    });
    expect(warnings).toEqual([expect.stringMatching(/guard.atlas: takes the pack past its limit of 100,000 frames/)]);
    expect(Object.keys(pack.classes.guard.sprite.animations)).toHaveLength(4 + 99);
  });

  it.each([
    ['assets/none.json', {}],
    ['../outside.json', {}],
    ['assets/figure.png', {}],
    [dataFile('level_config'), {}],
    ['', { tag: 'Slash' }],
    ['', { atlas: '/outside.json' }],
    ['', { durations: [1], frame_count: 9, width: 3 }],
    ['', { offset_x: 3 }],
  ])('under a key that a release ignored leaves the grid as it was: %s %j', (atlas, keys) => {
    const { errors, warnings, pack } = checkEdited(({ guard }) => {
      guard.atlas = atlas;
      Object.assign(guard.animation.attack, keys);
    });
    expect(errors).toEqual([]);
    expect(warnings).not.toEqual([]);
    expect(pack.hash).toBe(checkEdited(() => {}).pack.hash);
  });
});
