import { expect, test } from 'vitest';
import { spriteAt } from '@holdline/shared/content/pack';
import { png } from '../testing/pictures.ts';
import { checkEdited } from '../testing/scratch-pack.ts';
import { dataFile, point, properties } from '../testing/small-pack.ts';

const give = (object, values) => object.properties.push(...properties(values));
const boons =
  (entries) =>
  ({ files }) =>
    (files[dataFile('boon_data')] = entries);
const action =
  (entry) =>
  ({ files }) =>
    (files[dataFile('action_data')] = { slam: { trigger: 'ready', damage: 1, ...entry } });
const secondStart =
  (values) =>
  ({ objects }) =>
    objects.push(point(9, 0, 0, { start: true, next: 3, ...values }));

test('the keys of a campaign are read', () => {
  const { pack, level, warnings } = checkEdited(({ files, level, guard, blob }) => {
    const challenge = { name: 'Few', count: 'placed', at_most: 0, classes: ['guard'] };
    Object.assign(level, { act: 'One', pin: { x: 0, y: 1 }, enemy_hp: 2, challenge });
    Object.assign(blob, { answers: ['guard'], advice: 'Hit it.' });
    guard.level_sheets = ['assets/2.png', 'assets/3.png'];
    Object.assign(files, { 'assets/2.png': png(64, 17), 'assets/3.png': png(64, 18) });
  });
  expect(warnings).toEqual([]);
  expect(level).toMatchObject({ act: { en: 'One' }, pin: { x: 0, y: 1 }, enemyHp: [2] });
  expect(level.challenge).toEqual({ name: { en: 'Few' }, count: 'placed', atMost: 0, classes: ['guard'] });
  expect(pack.enemies.blob).toMatchObject({ answers: ['guard'], advice: { en: 'Hit it.' } });
  const { guard } = pack.classes;
  const [second, third] = guard.levelImages;
  expect([1, 2, 3, 4].map((each) => spriteAt(guard, each).image)).toEqual([guard.sprite.image, second, third, third]);
  expect(new Set([guard.sprite.image, second, third]).size).toBe(3);
});

// The first release ignored all of these, so a pack may hold anything there.
test.each([
  ['an act that is a number', ({ level }) => (level.act = 2), /\[0\]\.act: .*ignored/],
  ['a pin in pixels', ({ level }) => (level.pin = { x: 300, y: 0 }), /pin\.x: .*ignored/],
  ['a challenge in words', ({ level }) => (level.challenge = 'hard'), /challenge: .*ignored/],
  ['a challenge with no bound', ({ level }) => (level.challenge = { count: 'lost' }), /needs "at_most" or "at_least"/],
  [
    'a challenge that cannot be met',
    ({ level }) => (level.challenge = { count: 'lost', at_least: 2, at_most: 1 }),
    /nobody can meet it/,
  ],
  [
    'classes for a count of powers',
    ({ level }) => (level.challenge = { count: 'powers', at_most: 1, classes: ['guard'] }),
    /classes: does nothing/,
  ],
  ['an enemy_hp of 0', ({ level }) => (level.enemy_hp = 0), /enemy_hp: .*ignored/],
  ['an unknown answer', ({ blob }) => (blob.answers = ['gaurd']), /no class or hero "gaurd".*"guard"/],
  [
    'an unknown spot_effect',
    ({ objects }) => give(objects[3], { spot_effect: 'stunn' }),
    /object 4: there is no status "stunn".*"stun"/,
  ],
  ['air on every start', ({ objects }) => give(objects[0], { air: true }), /no road that is open from wave 1/],
  [
    'air on a later waypoint',
    ({ objects }) => give(objects[1], { air: true }),
    /object 2: .*"air" works only on a start/,
  ],
  ['air that is no bool', secondStart({ air: 'maybe' }), /object 9: its property "air" is "maybe"/],
  ['opens_at_wave that is no number', secondStart({ opens_at_wave: 'soon' }), /object 9: .*Give a wave's number/],
  [
    'a wave that names a sealed start',
    (parts) => (secondStart({ opens_at_wave: '2' })(parts), (parts.wave.starts = [9])),
    /object 9 is shown as sealed/,
  ],
  ['a signal with no delay', action({ signal: { radius: 9 } }), /slam\.delay: is 0/],
  ['an interrupt with no signal', action({ interrupt: { blows: 1 } }), /does nothing without a "signal"/],
  ["another program's boon_data.json", boons([1, 2]), /boon_data\.json: has no "who"/],
])('%s is a warning', (_, edit, message) => {
  const { errors, warnings } = checkEdited(edit);
  expect(errors).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(message)]);
});

test.each([
  [{ stun: { who: 'allies', atk: 2 } }, /stun: a status or an action has this id too/],
  [{ zap: { who: 'allies', do: [{ damage: 1 }] } }, /zap\.trigger: is missing/],
  [{ zap: { who: 'friends' } }, /zap\.who: /],
  [{ place: { who: 'allies', trigger: 'hit', do: [{ damage: 1 }] } }, /place: its tag Action.Place already belongs/],
  [
    { call: { who: 'foes', trigger: 'hit', do: [{ summon: 'guard' }] } },
    /call\.do\[0\]\.summon: its carrier can summon only/,
  ],
])('the boons %j are an error in their own file', (entries, message) => {
  const { errors } = checkEdited(boons(entries));
  expect(errors).toEqual([expect.stringMatching(message)]);
  expect(errors[0]).toContain('boon_data.json');
});

test("a class is on offer from its from_level, and a level's own roster comes first", () => {
  const { pack, warnings } = checkEdited(({ files, level, guard }) => {
    Object.assign(files[dataFile('player_data')], { late: { ...guard, from_level: 3 }, own: guard });
    files[dataFile('level_config')] = [level, { ...level, classes: ['late'] }, level];
  });
  expect(warnings).toEqual([]);
  expect(pack.levels.map(({ classes }) => classes)).toEqual([['guard', 'own'], ['late'], null]);
});
