import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { arenaFiles, enemy, play, start, unit } from '../sim/testing/arena.ts';
import { inPlay } from '../sim/testing/language.ts';
import { checkPack } from './load-pack.ts';
import { RECIPES, writeCookbookPack } from './testing/cookbook.ts';
import { scratchFolder, writeFiles } from './testing/scratch-pack.ts';

// The default pack's figures on the arena's straight lane, where an enemy's x is its distance.
const LANE = { 'assets/lane.tmj': arenaFiles()['assets/lane.tmj'] };
const wave = { enemy_types: { slime: 1 }, spawn_interval: 100, next_wave_interval: 10 };
const levels = [{ map_path: 'assets/lane.tmj', prep_time: 5, waves: [wave, wave] }];

const amounts = (run, where) => run.rows('damage', 'amount', where).flat();
const repeat = (count, value) => Array(count).fill(value);

/** What the page says of each recipe. `run` plays a scenario in a pack that has it. */
const CLAIMS = {
  'Flyer and anti-air'(run) {
    const melee = [unit('warrior', 'warrior', 300), unit('pikeman', 'pikeman', 300)];
    const air = run(3, [...melee, enemy('e', 'balloon_slime', 220)]);
    expect([air.times('block'), amounts(air, { source: 'warrior' })]).toEqual([[], []]);
    expect(amounts(air, { source: 'pikeman' }).slice(0, 2)).toEqual([52 - 4, 60]);
    expect(amounts(run(2, [melee[1], enemy('e', 'slime', 280)]), { source: 'pikeman' })).toEqual([52 - 4]);
  },

  'Magic and resistance'(run) {
    const dealt = (type) => amounts(run(4, [unit('u', 'arcanist', 200, { y: 100 }), enemy('e', type, 100)]));
    expect([dealt('goblin'), dealt('rune_goblin')]).toEqual([[80], [20]]);
  },

  'Slow aura'(run) {
    const speed = (seconds, x) =>
      run(seconds, [unit('u', 'frost_witch', 300), enemy('e', 'goblin', x)]).value('e', 'MoveSpeed');
    expect([speed(0.5, 100), speed(2, 100), speed(0.5, 420), speed(2, 420)]).toEqual([50, 25, 25, 50]);
  },

  Earner(run) {
    const steps = [unit('u', 'tax_collector', 300, { seat: 1 }), enemy('e', 'gold_slime', 280, { hp: 1 })];
    const paid = (seat) => run(16, steps, { waves: true }).rows('credits', 'amount', { seat }).flat();
    expect([paid(0), paid(1).toSorted((a, b) => a - b)]).toEqual([[20], [5, 20, 25, 25]]);
  },

  Splitter(run) {
    const steps = [unit('u', 'warrior', 300), enemy('e', 'mother_slime', 280, { hp: 1 })];
    const droplets = inPlay(run(1.4, steps).world, 'droplet');
    expect(droplets.map(({ position, attributes }) => [position.x, attributes.Health.value])).toEqual(
      repeat(3, [280, 80]),
    );
    expect(run(10, steps).times('spawn', { class: 'droplet' })).toHaveLength(3);
  },

  Summoner(run) {
    // The cooldown starts when the 0.8 s of its animation are over.
    expect(run(10, [enemy('e', 'pack_caller')]).times('spawn', { class: 'wolf' })).toEqual([0.5, 0.5, 9.3, 9.3]);
  },

  Shield(run) {
    // Five blows of 64 − 20 are 220.
    const fight = run(6, [unit('u', 'warrior', 300), enemy('e', 'bubble_goblin', 280)]);
    expect([fight.value('e', 'Health'), fight.times('stop', { action: 'Effect.bubble' })]).toEqual([760 - 20, [5.8]]);
    const party = run(11, [unit('far', 'warrior', 450), unit('near', 'warrior', 400), unit('u', 'abjurer', 300)]);
    expect(party.times('start', { action: 'Action.BlowBubble' })).toEqual([0, 10]);
    expect(party.rows('start', 'source', { action: 'Effect.bubble' })).toEqual([['near']]);
  },

  'Stealth and its detector'(run) {
    const steps = [unit('archer', 'archer', 300, { y: 100 }), enemy('e', 'shadow_wolf', 200)];
    const isShot = (...more) => amounts(run(3, [...steps, ...more]), { source: 'archer' }).length > 0;
    expect([isShot(), isShot(unit('u', 'lookout', 300)), isShot(unit('u', 'knight', 300))]).toEqual([
      false,
      true,
      true,
    ]);
  },

  'Chain lightning'(run) {
    const line = [0, 1, 2, 3, 4].map((n) => enemy(`e${n}`, 'goblin', 100 + 110 * n));
    expect(run(4, [unit('u', 'thunderer', 120), ...line]).rows('damage', 'target amount')).toEqual([
      ['e0', 100],
      ['e1', 80],
      ['e2', 40],
      ['e3', 20],
    ]);
  },

  'Boss phases'(run) {
    // The warrior's blows of 64 − 18 land at 1.4 s, and every 1.1 s after.
    const fight = (hp, seconds) => run(seconds, [unit('u', 'warrior', 300), enemy('e', 'ogre_tyrant', 280, { hp })]);
    const second = fight(3046 + 1, 2.5);
    expect(second.times('spawn', { class: 'goblin' })).toEqual(repeat(3, 2.5));
    expect([fight(3001, 4.4).value('e', 'Health'), fight(3001, 4.7).value('e', 'Health')]).toEqual([2955, 2909]);
    expect(fight(3001, 4.7).times('spawn', { class: 'goblin' })).toHaveLength(3);
    const stats = (played) => ['AttackDamage', 'MoveSpeed'].map((name) => played.value('e', name));
    expect([stats(second), stats(fight(1501, 1.4))]).toEqual([
      [110, 26],
      [220, 52],
    ]);
    expect(run(1, [enemy('e', 'ogre_tyrant', 1190)]).end.homeHp).toBe(10 - 5);
  },

  'Branching upgrade'(run) {
    const promoted = (type, level, ...enemies) =>
      run(4, [unit('u', 'recruit', 300, { level }), { do: 'promote', name: 'u', class: type }, ...enemies]);
    const marksman = promoted('marksman', 4, enemy('near', 'slime', 250), enemy('far', 'ogre', 600));
    expect(marksman.rows('damage', 'target amount')).toEqual([['far', 150 * 2.7 - 18]]);
    const burnt = promoted('fire_archer', 4, enemy('e', 'goblin', 250)).rows('start', 'source', {
      action: 'Effect.burning',
    });
    expect(burnt).toEqual([['e']]);
    expect(promoted('marksman', 3).rows('refused', 'reason')).toEqual([['invalid']]);
    const { classes } = marksman.world.pack;
    expect([classes.marksman, classes.fire_archer]).toMatchObject([60, 50].map((cost) => ({ cost, buyable: false })));
  },

  Trap(run) {
    const lay = start(0, 'LayTrap', { x: 300, y: 120 });
    const sprung = run(5, [lay, enemy('a', 'goblin', 200), enemy('b', 'goblin', 200), enemy('behind', 'goblin', 100)]);
    expect(sprung.rows('damage', 't target amount')).toEqual(['a', 'b'].map((name) => [1, name, 300]));
    expect([sprung.times('vanish'), run(31, [lay]).times('vanish')]).toEqual([[1], [30]]);
  },

  'Life steal'(run) {
    const healed = (type) =>
      run(1.5, [unit('u', 'blood_knight', 300, { hp: 100 }), enemy('e', type, 280)]).rows('heal', 'amount');
    expect([healed('slime'), healed('goblin')]).toEqual([[[(64 - 4) / 2]], [[(64 - 20) / 2]]]);
  },

  'Knock-back'(run) {
    const fight = (seconds) => run(seconds, [unit('u', 'bouncer', 300), enemy('e', 'goblin', 280)]);
    const blows = fight(6).times('damage', { source: 'u' });
    expect([blows.length, fight(6).times('release')]).toEqual([3, [blows[2]]]);
    expect(fight(blows[2]).pawn('e').position.x).toBe(280 - 120);
  },
};

/** Checks the default pack with these recipes, and gives `play` for it. */
function cook(recipes) {
  const { errors, warnings, loaded } = checkPack(
    writeCookbookPack(writeFiles(scratchFolder(), LANE), { recipes, levels }),
  );
  expect([...errors, ...warnings]).toEqual([]);
  return (seconds, steps, more = {}) => play(seconds, steps, { pack: loaded.pack, ...more });
}

describe('docs/cookbook.md', () => {
  test('every recipe has its claims here, and every block names its file', () => {
    expect(Object.keys(RECIPES)).toEqual(Object.keys(CLAIMS));
    const page = readFileSync(new URL('../../../../docs/cookbook.md', import.meta.url), 'utf8');
    expect(Object.values(RECIPES).flatMap(Object.keys)).toHaveLength(page.match(/^```json/gm).length);
  });

  test.each(Object.keys(CLAIMS))('%s passes check alone, and does what the page says', (title) => {
    CLAIMS[title](cook([title]));
  });

  test('all of them pass check together, and still do it', () => {
    const run = cook(Object.keys(RECIPES));
    for (const claim of Object.values(CLAIMS)) claim(run);
  });
});
