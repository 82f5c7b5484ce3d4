import { describe, expect, it } from 'vitest';
import { bundledIds } from '@holdline/shared/content/sprite-bundle';
import { bundleSprites } from '../bundle-sprites.ts';
import { redraw } from '../testing/atlases.ts';
import { png } from '../testing/pictures.ts';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile } from '../testing/small-pack.ts';

const [IDLE, ATTACK] = ['assets/idle.png', 'assets/attack.png'];

/** A guard whose idle strip has two cells of 20 × 20. */
function withStrip([width, height], keys = {}, edit?) {
  const checked = checkEdited((parts) => {
    Object.assign(parts.files, { [IDLE]: png(40, 20), [ATTACK]: png(width, height) });
    const still = () => ({ sprite_sheet: IDLE });
    const attack = { sprite_sheet: ATTACK, events: { hit: 0 }, ...keys };
    redraw(parts.guard, { animation: { attack, idle: still(), damage: still(), death: still() } });
    edit?.(parts);
  });
  const sprite = checked.pack?.classes.guard.sprite;
  return { ...checked, sprite, attack: sprite?.animations.attack, problems: [...checked.errors, ...checked.warnings] };
}

const parts = ({ frames, cells }) => frames.map((index) => Object.values(cells[index].part).join(' '));

describe('a strip', () => {
  it.each([
    ['square cells', [60, 20], {}, ['0 0 20 20', '20 0 20 20', '40 0 20 20']],
    ['a count', [60, 20], { frame_count: 2 }, ['0 0 30 20', '30 0 30 20']],
    ['a width', [60, 20], { width: 30 }, ['0 0 30 20', '30 0 30 20']],
    ['one tall frame', [12, 20], {}, ['0 0 12 20']],
    ['a column', [20, 40], { height: 20 }, ['0 0 20 20', '0 20 20 20']],
    [
      'rows, the last of them short',
      [40, 40],
      { height: 20, frame_count: 3 },
      ['0 0 20 20', '20 0 20 20', '0 20 20 20'],
    ],
    ['one of its rows', [40, 40], { height: 20, row: 1 }, ['0 20 20 20', '20 20 20 20']],
    ['chosen frames', [60, 20], { frames: [2, 0, 2] }, ['40 0 20 20', '0 0 20 20', '40 0 20 20']],
  ])('is cut by %s', (_what, size, keys, expected) => {
    const { attack, problems } = withStrip(size, keys);
    expect([problems, parts(attack)]).toEqual([[], expected]);
  });

  it("takes the entry's cell size, beside a grid", () => {
    const { pack, warnings } = checkEdited(({ files, guard }) => {
      files[ATTACK] = png(32, 32);
      guard.animation.attack = { sprite_sheet: ATTACK, events: { hit: 3 } };
    });
    const { image, animations } = pack.classes.guard.sprite;
    expect([warnings, parts(animations.attack)]).toEqual([
      [],
      ['0 0 16 16', '16 0 16 16', '0 16 16 16', '16 16 16 16'],
    ]);
    expect(animations.attack.cells[0].image).not.toBe(image);
    expect(animations.idle).toEqual({ row: 0, frames: [0], frameMs: 100, events: {} });
  });

  it('with larger cells keeps the scale and the feet, unless it has its own offset', () => {
    const doubled = ({ guard }) => Object.assign(guard, { size_y: 40, offset_y: -36 });
    expect(withStrip([60, 30], {}, doubled).attack.cells[0].box).toEqual({ x: -30, y: -56, width: 60, height: 60 });
    expect(withStrip([60, 30], { offset_x: -20 }, doubled).attack.cells[0].box).toMatchObject({ x: -20, y: -56 });
  });

  it('takes a time for each frame, as a grid does', () => {
    expect(withStrip([60, 20], { durations: [50, 50, 200] }).attack.frameTimesMs).toEqual([50, 50, 200]);
    const { pack } = checkEdited(({ guard }) => (guard.animation.attack.durations = [10, 20, 60]));
    expect(pack.classes.guard.sprite.animations.attack).toMatchObject({ frameMs: 30, frameTimesMs: [10, 20, 60] });
  });

  it('may be a visual, and is bundled if it is an SVG', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"/>';
    const { pack, loaded, attack } = withStrip([1, 1], { sprite_sheet: 'assets/swing.svg' }, ({ files }) => {
      files['assets/swing.svg'] = svg;
      files[dataFile('effect_data')] = { spark: { animation: { sprite_sheet: IDLE } } };
    });
    expect(await bundleSprites(bundledIds(pack), async (id) => loaded.assets.get(id))).toEqual({
      [attack.cells[0].image]: svg,
    });
    const { idle } = pack.visuals.spark.animations;
    expect([idle.frames, idle.cells[1].box]).toEqual([[0, 1], { x: -10, y: -10, width: 20, height: 20 }]);
  });

  it.each([
    [[50, 20], {}, /guard.animation.attack: its 50 × 20 strip does not divide into square cells. Add "frame_count"/],
    [[60, 20], { height: 32, width: 20 }, /attack: the 60 × 20 picture .* has room for 0 cells of 20 × 32/],
    [[60, 20], { width: 20, frame_count: 4 }, /attack: .* has room for 3 cells/],
    [[60, 20], { row: 1 }, /attack: row 1 lies outside/],
    [[60, 20], { width: 1, height: 1 }, /attack: .* than the limit of 1,000/],
    [[60, 20], { events: { hit: 3 } }, /attack.events.hit: frame 3 is past .* Use 0 to 2/],
    [[60, 20], { sprite_sheet: 'assets/gone.png' }, /attack: its frames can't be counted without the picture/],
    [[60, 20], { sprite_sheet: null }, /attack.frames: is missing/],
  ])('that the rules cannot time is an error: case %#', (size, keys, message) => {
    expect(withStrip(size, keys).errors).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    [{ width: 25 }, /attack: .* does not divide evenly into cells of 25 × 20/, 2],
    [{ frame_count: 7 }, /attack: .* does not divide evenly/, 7],
    [{ frames: [0, 3] }, /attack: "frames" has 3, but its art has only the frames 0 to 2/, 2],
    [{ sprite_sheet: 'assets/atack.png', frame_count: 5 }, /attack.sprite_sheet: .* Did you mean "attack.png"/, 5],
  ])('with %j gets a warning, and keeps its length', (keys, message, length) => {
    const { problems, attack } = withStrip([60, 20], keys);
    expect(problems).toEqual([expect.stringMatching(message)]);
    expect(attack.frames).toHaveLength(length);
  });
});
