import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { expect, test } from 'vitest';
import { play as playPlain, start, unit } from '../testing/arena.ts';
import { hero, heroPlayerOf, move, order } from '../testing/heroes.ts';

const play = heroPlayerOf();
const scout = (name, more?) => hero(name, 'scout', 300, more);

test('a scenario has only the heroes that its steps create', () => {
  const run = play(1, [unit('u', 'guard', 300, { seat: 1 }), scout('h', { seat: 2 })]);
  expect(run.world.data.entities.filter((entity) => entity.hero).map(({ seat }) => seat)).toEqual([2]);
});

test('the step puts a hero at x and y, on the road or off it, with its hp or all of it', () => {
  const run = play(1, [scout('a', { y: 20, hp: 5 }), scout('b', { at: 1 }), scout('c', { at: 1, hp: 5000 })]);
  expect(run.rows('spawn', 't target hp').flat()).toEqual([0, 'a', 5, 1, 'b', 1000, 1, 'c', 1000]);
  expect(run.pawn('a').position).toEqual({ x: 300, y: 20 });
});

test('without a seat it takes the first that has no hero, in order of time', () => {
  const run = play(1, [scout('late', { at: 1 }), scout('b', { seat: 1 }), scout('a')]);
  expect(['a', 'b', 'late'].map((name) => run.pawn(name).seat)).toEqual([0, 1, 2]);
});

test("Action.Move goes to the hero that is named, or else to the seat's, and arrive has it as its target", () => {
  const run = play(2, [scout('a'), scout('b'), move(0, 400, 200, 'a'), start(0, 'Move', { seat: 1, x: 500, y: 0 })]);
  expect(run.rows('arrive', 't target').flat()).toEqual([1, 'a', 2, 'b']);
});

test.each([
  ['with no point', [scout('h'), order(0, 'Action.Move')]],
  ['with half a point', [scout('h'), order(0, 'Action.Move', { x: 5 })]],
  ['for a unit', [unit('h', 'guard', 300), move(0, 500)]],
  ['for a seat with no hero', [start(0, 'Move', { x: 5, y: 5 })]],
])('a move %s is refused', (_how, steps) => {
  expect(play(0, steps).rows('refused', 'reason')).toEqual([['invalid']]);
});

test.each([{ do: 'upgrade' }, { do: 'retreat' }, { do: 'promote', class: 'guard' }])(
  'the step $do is refused',
  (step) => {
    expect(play(0, [scout('h'), { ...step, name: 'h' }]).rows('refused', 'reason')).toEqual([['invalid']]);
  },
);

test.each([
  [
    'a class as a hero',
    [hero('h', 'guard', 0)],
    /steps\[0]\.class: the pack has no "guard". It has: scout, knight, archer/,
  ],
  ['a hero as a unit', [unit('h', 'scout', 0)], /steps\[0]\.class: the pack has no "scout"/],
  ['a name twice', [scout('h'), scout('h')], /steps\[1]\.name: "h" is already taken/],
  ['a seat twice', [scout('a'), scout('b', { seat: 0 })], /steps\[1]\.seat: seat 0 already has a hero/],
  ['too many heroes', Array(MAX_PLAYERS + 1).fill(scout(undefined)), /every seat already has a hero/],
  ['an order before its hero', [scout('h', { at: 1 }), move(0, 0)], /steps\[1]\.name: no earlier step makes "h"/],
  ['a seat that no match has', [scout('h', { seat: MAX_PLAYERS })], /seat/],
  ['no y', [scout('h', { y: undefined })], /"y"/],
  ['no hp', [scout('h', { hp: 0 })], /hp/],
  ['a level', [scout('h', { level: 2 })], /level/],
])('%s is a mistake', (_what, steps, message) => {
  expect(() => play(0, steps)).toThrow(message);
});

test('a hero in a pack that has none is a mistake', () => {
  expect(() => playPlain(0, [scout('h')])).toThrow('the pack has no "scout". It has: none.');
});
