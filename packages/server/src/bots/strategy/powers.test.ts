import { describe, expect, test } from 'vitest';
import { heroBattle, heroPack } from '../testing/hero-battle.ts';

/** The bot's knight stands at x = 600 with these powers and Rage for one. */
function withPowers(powers: string[], rage = 20) {
  const battle = heroBattle(['knight'], {
    pack: heroPack({ powers: { knight: powers } }),
    ada: 'giant',
    style: { movesHero: false },
  });
  battle.put(1, 600);
  battle.rage(1, rage);
  return battle;
}

describe("a hero's powers", () => {
  test('it uses only its own', () => {
    const { enemies, wait, started } = withPowers(['blast'], 100);
    enemies('post', 620, 4);
    wait(5);
    expect(started()).toEqual(['Blast']);
  });

  test.each(['spin', 'hex', 'build'])('%s waits for enemies near the hero', (id) => {
    const { enemies, wait, started } = withPowers([id]);
    enemies('post', 100, 4);
    wait(2);
    expect(started()).toEqual([]);
    enemies('post', 680, 2);
    wait(1);
    expect(started().map((name) => name.toLowerCase())).toEqual([id]);
  });

  test('a status for one enemy is not spent on one that is nearly dead', () => {
    const { enemies, wait, started } = withPowers(['hex']);
    enemies('post', 680, 1, { hp: 100 });
    wait(2);
    expect(started()).toEqual([]);
  });

  test('a guard waits until the hero is attacked', () => {
    const { enemies, wait, started } = withPowers(['parry']);
    enemies('post', 645);
    wait(2);
    expect(started()).toEqual([]);
    enemies('brute', 580);
    wait(1);
    expect(started()).toEqual(['Parry']);
  });

  test('a shield for those around waits until they fight, and counts heroes', () => {
    const { enemies, put, wait, started } = withPowers(['cover']);
    put(0, 620);
    enemies('post', 100);
    wait(2);
    expect(started()).toEqual([]);
    enemies('post', 610);
    wait(1);
    expect(started()).toEqual(['Cover']);
  });

  test("a power with no target doesn't hold up the next one's turn", () => {
    const { enemies, wait, started } = withPowers(['spin', 'blast']);
    enemies('post', 100, 3);
    wait(1);
    expect(started()).toEqual(['Blast']);
  });

  test('a hero that is down asks only for the powers that need no hero', () => {
    const { enemies, hurt, wait, started } = withPowers(['spin', 'blast'], 100);
    enemies('post', 620, 4);
    hurt(1);
    wait(3);
    expect(started()).toEqual(['Blast']);
  });

  test('it stays for a blow that it is charging', () => {
    const { enemies, put, rage, wait, asked } = heroBattle(['knight'], {
      pack: heroPack({ powers: { knight: ['slam'] } }),
    });
    put(1, 300);
    rage(1, 20);
    enemies('post', 320, 2, { hp: 1000 });
    wait(0.2);
    enemies('plodder', 900, 5);
    wait(4);
    expect(asked.slice(0, 3).map(({ type, action }) => `${type} ${action}`)).toEqual([
      'startAction Action.Slam',
      'stopAction Action.Slam',
      'startAction Action.Move',
    ]);
  });

  test('it follows its own set-up on the same enemies, although a bigger crowd has come', () => {
    const { enemies, rage, wait, asked } = withPowers(['mark', 'blast']);
    enemies('post', 100, 3);
    wait(1);
    enemies('post', 900, 4);
    rage(1, 20);
    wait(1);
    expect(asked).toMatchObject([
      { action: 'Action.Mark', x: 100 },
      { action: 'Action.Blast', x: 100 },
    ]);
  });

  test('it does not give a status to enemies that have it', () => {
    const { enemies, wait, started } = withPowers(['mark'], 60);
    enemies('post', 100, 3);
    wait(15);
    expect(started()).toEqual(['Mark']);
  });

  test("a stand-in leads an absent person's hero, and keeps the Rage that they had saved", () => {
    const pack = heroPack({ powers: { knight: ['blast'] } });
    const { match, enemies, rage, wait, started, player } = heroBattle([], { pack });
    match.join('bo', { name: 'bo' });
    rage(0, 50);
    match.disconnect('ada');
    enemies('post', 100, 3);
    wait(15);
    expect(started(0)).toContain('Move');
    expect(started(0)).not.toContain('Blast');
    rage(0, 20);
    wait(1);
    expect([started(0).at(-1), player(0).rage]).toEqual(['Blast', 50]);
  });
});

describe('team combos', () => {
  const pack = heroPack({
    powers: { knight: ['spin', 'parry'], giant: ['blast'], scout: ['mark'] },
    combos: {
      marked_spin: { steps: [{ power: 'mark' }, { power: 'spin', limit: 4 }], multiplier: 2 },
      marked_blast: { steps: [{ power: 'mark' }, { power: 'blast', limit: 4 }], multiplier: 2 },
    },
  });
  function battleOf(ada, bots, style = {}) {
    const battle = heroBattle(bots, { pack, ada, style: { movesHero: false, ...style } });
    const fired = [];
    battle.world.events.on('teamCombo', (combo) => fired.push(combo));
    return { ...battle, fired };
  }

  test("it finishes a person's combo, even on one enemy", () => {
    const { enemies, rage, ask, wait, fired } = battleOf('scout', ['giant']);
    enemies('post', 100);
    for (const seat of [0, 1]) rage(seat, 20);
    ask('ada', 'startAction', { action: 'Action.Mark', x: 900, y: 200 });
    wait(1);
    expect(fired).toHaveLength(1);
  });

  test.each([
    [true, 1],
    [false, 0],
  ])('with teamwork %s, a bot that has its Rage 6 s before its partner makes %i combos', (teamwork, combos) => {
    const { enemies, rage, wait, fired, started } = battleOf('knight', ['scout', 'giant'], { teamwork });
    enemies('post', 100, 3);
    rage(2, 20);
    wait(6);
    rage(1, 20);
    wait(2);
    expect([started(1), started(2), fired.length]).toEqual([['Mark'], ['Blast'], combos]);
  });

  test("a stand-in doesn't save on top of what its owner had saved", () => {
    const { match, enemies, rage, wait, started } = heroBattle(['scout'], { pack, ada: 'giant' });
    match.join('bo', { name: 'bo' });
    rage(0, 50);
    match.disconnect('ada');
    enemies('post', 100, 3);
    wait(15);
    rage(0, 20);
    wait(1);
    expect(started(0)).toContain('Blast');
  });

  test.each([
    ['another bot', 'knight', ['giant', 'scout'], 2, []],
    ['a person', 'scout', ['giant'], 0, ['Blast']],
  ])(
    "with full Rage, it keeps a power for a bot's combo and not for a person's: %s",
    (_, ada, bots, partner, powers) => {
      const { enemies, rage, wait, started } = battleOf(ada, bots);
      enemies('post', 100, 3);
      rage(1, 100);
      rage(partner, 15);
      wait(2);
      expect(started()).toEqual(powers);
    },
  );

  test('it stops saving when an enemy is about to get through', () => {
    const { enemies, rage, wait, started } = battleOf('scout', ['giant']);
    enemies('post', 1000);
    rage(1, 20);
    wait(1);
    expect(started()).toEqual(['Blast']);
  });

  test('it sets up the enemies by the hero who will strike, and not a bigger crowd elsewhere', () => {
    const { enemies, put, rage, wait, asked, fired } = battleOf('giant', ['scout', 'knight']);
    put(2, 600);
    enemies('post', 680, 2);
    enemies('post', 100, 5);
    for (const seat of [1, 2]) rage(seat, 20);
    wait(1);
    expect(asked[0]).toMatchObject({ action: 'Action.Mark', x: 680 });
    expect(fired).toHaveLength(1);
  });

  test('at a "combo ready" ping it opens one there, once, and other bots leave it to the person', () => {
    const { enemies, rage, ask, wait, asked, fired } = battleOf('giant', ['scout', 'giant', 'scout']);
    for (const distance of [100, 700]) enemies('post', distance);
    for (const seat of [0, 1, 2, 3]) rage(seat, 20);
    wait(2);
    ask('ada', 'ping', { x: 720, y: 200, kind: 'combo' });
    wait(2);
    expect(asked).toMatchObject([{ seat: 1, action: 'Action.Mark', x: 700 }]);
    ask('ada', 'startAction', { action: 'Action.Blast', x: 700, y: 200 });
    wait(3);
    expect([fired.length, asked.length]).toEqual([1, 1]);
  });

  test('it opens none for a person who could not finish it', () => {
    const { enemies, rage, ask, wait, started } = battleOf('giant', ['scout']);
    enemies('post', 700);
    rage(1, 20);
    ask('ada', 'ping', { x: 700, y: 200, kind: 'combo' });
    wait(2);
    expect(started()).toEqual([]);
  });
});
