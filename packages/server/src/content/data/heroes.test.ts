import { describe, expect, test } from 'vitest';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile, point } from '../testing/small-pack.ts';

const FILE = dataFile('hero_data');

/** The small pack with one hero. `edit` gets that and the pack's parts. */
function withHero(edit = () => {}) {
  return checkEdited((parts) => {
    const hero = { ...structuredClone(parts.guard), cost: undefined, speed: 100, revive_time: 10, powers: ['rally'] };
    parts.files[FILE] = { knight: hero };
    edit(hero, parts);
  });
}

function powerOf(entry, isListed) {
  const { pack, errors } = withHero((hero, { files }) => {
    files[dataFile('power_data')] = { mine: entry };
    if (isListed) hero.powers.push('mine');
  });
  expect(errors).toEqual([]);
  return pack.powers.mine;
}

describe('hero_data.json', () => {
  test("has a class's keys and its own, and needs no cost", () => {
    const { pack, errors, warnings } = withHero();
    expect([errors, warnings, Object.keys(pack.classes)]).toEqual([[], [], ['guard']]);
    expect(pack.heroes.knight).toMatchObject({ hp: 500, block: 1, speed: 100, reviveTime: 10, powers: ['rally'] });
  });

  test.each([
    ['knight.speed', (hero) => (hero.speed = 0)],
    ['knight.revive_time', (hero) => (hero.revive_time = -1)],
    ['knight.powers[0]', (hero) => (hero.powers = ['ralli'])],
    ['knight.powers', (hero) => (hero.powers = ['rally', 'shockwave', 'barrage', 'bolt', 'rally'])],
    ['knight.animation.attack', (hero) => delete hero.animation.attack],
    ['guard', (hero, { files }) => (files[FILE] = { guard: hero })],
  ])('names the file and %s in an error', (key, edit) => {
    expect(withHero(edit).errors).toEqual([expect.stringContaining(`${FILE}: ${key}: `)]);
  });

  test.each([['{"aria": {"hp": "lots", "powers": ["fly"]}}'], ['[1, 2'], ['']])(
    "is ignored with a warning if it is another program's, as the first release ignored it: %s",
    (text) => {
      const { pack, errors, warnings } = checkEdited(({ files }) => (files[FILE] = text));
      expect([errors, pack.heroes, warnings]).toEqual([[], {}, [expect.stringContaining('has no "revive_time"')]]);
    },
  );

  test('that is ours but broken, or saved as UTF-16, is an error', () => {
    const text = '{"knight": {"revive_time": 10';
    const errorsOf = (content) => checkEdited(({ files }) => (files[FILE] = content)).errors;
    expect(errorsOf(text)).toEqual([expect.stringContaining('a closing } is missing')]);
    expect(errorsOf(Buffer.from(`\uFEFF${text}}}`, 'utf16le'))).toEqual([expect.stringContaining('not UTF-8')]);
  });

  test('refuses a map with more crossings than a hero can search, which a pack without heroes may have', () => {
    const addGrid = ({ objects }) => {
      for (let n = 0; n < 72; n++) {
        const [id, at] = [100 + 4 * n, 1000 + 100 * n];
        objects.push(point(id, at, 0, { start: true, next: id + 1 }), point(id + 1, at, 9000, { next: 0 }));
        objects.push(point(id + 2, 0, at, { start: true, next: id + 3 }), point(id + 3, 9000, at, { next: 0 }));
      }
    };
    expect(checkEdited(addGrid).errors).toEqual([]);
    expect(withHero((_hero, parts) => addGrid(parts)).errors).toEqual([
      expect.stringMatching(/level 1: it has over 5,000 places where roads cross/),
    ]);
  });

  test('warns if a power has taken the tag that moves heroes', () => {
    const addPower = ({ files }) => (files[dataFile('power_data')] = { move: { damage: 1 } });
    expect(checkEdited(addPower).warnings).toEqual([]);
    expect(withHero((_hero, parts) => addPower(parts)).warnings).toEqual([expect.stringContaining("can't move their")]);
  });

  test('a bad rule for heroes is a warning, as the first release ignored the key', () => {
    const { pack, errors, warnings } = withHero((_hero, { files }) => {
      files[dataFile('rules')] = { dash_time: 'fast', sprint_factor: 2 };
    });
    expect([errors, warnings]).toEqual([[], [expect.stringContaining('dash_time')]]);
    expect(pack.rules.hero).toMatchObject({ dashTime: 0.25, sprintFactor: 2 });
  });
});

describe("a power's self", () => {
  const blast = (to = {}) => ({ do: [{ damage: 10, to: { who: 'foes', radius: 50, ...to } }] });

  test.each([
    ['a listed power, by default', blast(), true, [true, 'none']],
    ['a listed power around the pointer', blast({ around: 'pointer' }), true, [false, 'point']],
    ['a listed power with the short keys', { radius: 50, damage: 10 }, true, [false, 'point']],
    ['a listed power that only pays', { do: [{ credits: 5 }] }, true, [false, 'none']],
    ['a listed power that pays through it', { do: [{ credits: 5, to: 'self' }] }, true, [true, 'none']],
    ['a listed power that shoots', { do: [{ shoot: 'bolt' }] }, true, [true, 'point']],
    ['a listed shot, which a unit fires', { behaviour: 'shot', projectile: 'bolt' }, true, [false, 'unit']],
    ["everybody's power, by default", blast(), false, [false, 'point']],
    ["everybody's power that names it", blast({ around: 'self' }), false, [true, 'none']],
    ["everybody's power with the short keys", { targets: 'self', heal: 5 }, false, [true, 'none']],
  ])('%s', (_title, entry, isListed, expected) => {
    const { usesHero, aim } = powerOf(entry, isListed);
    expect([usesHero, aim]).toEqual(expected);
  });

  test('is the pointer in a pack without heroes', () => {
    const { pack } = checkEdited(({ files }) => (files[dataFile('power_data')] = { mine: blast({ around: 'self' }) }));
    expect(pack.powers.mine).toMatchObject({ usesHero: false, aim: 'point' });
  });
});
