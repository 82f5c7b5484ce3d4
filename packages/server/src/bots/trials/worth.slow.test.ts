// Each level is lost by the classes whose stats look best, and won by one whose worth only a trial shows.
import { ActionTag } from '@holdline/shared/rules/tags';
import { describe, expect, test } from 'vitest';
import { lanePack, playLane } from '../testing/lane-pack.ts';

const PLAIN = { classes: ['guard', 'bowman'] };
const UNARMED = { atk: 0, range: 0 };

async function expectWinThanksTo(id: string, parts) {
  const pack = lanePack(parts);
  expect((await playLane(pack, PLAIN)).outcome).toBe('lost');
  const game = await playLane(pack);
  expect(game.placed).toContain(id);
  expect(game.outcome).toBe('won');
  expect(game.refused).toEqual([]);
  return game;
}

describe('a 5-credit class that earns 20 a second is bought first', () => {
  test.each([
    ['a passive skill', { skill: 'mine' }, { skill_data: { mine: { passive: true, cost_regen: 20 } } }],
    ['a starting effect', { effects: ['mine'] }, { status_data: { mine: { cost_regen: 20 } } }],
    [
      'a ready action',
      { actions: ['mine'] },
      { action_data: { mine: { trigger: 'ready', cooldown: 1, do: [{ credits: 20 }] } } },
    ],
    ['each wave', { actions: ['mine'] }, { action_data: { mine: { trigger: 'wave', do: [{ credits: 300 }] } } }],
    ['a skill to be used', { skill: 'mine' }, { skill_data: { mine: { cooldown: 4, do: [{ credits: 80 }] } } }],
  ])('if it earns by %s', async (_, keys, data) => {
    const { placed } = await expectWinThanksTo('miner', {
      classes: { miner: { ...UNARMED, cost: 5, ...keys } },
      blob: { hp: 450 },
      rules: { starting_credits: 10, income: 0.2 },
      data,
    });
    expect(placed[0]).toBe('miner');
    expect(placed.filter((id) => id === 'miner').length).toBeLessThanOrEqual(3);
  });
});

test('an earner that could not pay for itself in time is left alone', async () => {
  const { placed } = await playLane(
    lanePack({
      classes: { miner: { ...UNARMED, cost: 30, effects: ['mine'] } },
      data: { status_data: { mine: { cost_regen: 0.2 } } },
    }),
  );
  expect(placed.length).toBeGreaterThan(3);
  expect(placed).not.toContain('miner');
});

test('against flyers it buys only what can hit them', async () => {
  const pack = lanePack({
    classes: { cannon: { atk: 300, hits_air: false } },
    blob: { tags: ['State.Flying'] },
  });
  expect((await playLane(pack, { classes: ['guard', 'cannon'] })).outcome).toBe('lost');
  const { outcome, placed } = await playLane(pack);
  expect(new Set(placed)).toEqual(new Set(['bowman']));
  expect(outcome).toBe('won');
});

test('it is ready for flyers that come only in the last wave', async () => {
  const wave = (id) => ({ enemy_types: { [id]: 8 }, spawn_interval: 1, next_wave_interval: 15 });
  const pack = lanePack({
    classes: { cannon: { atk: 300, hits_air: false } },
    level: { waves: [...Array(5).fill(wave('blob')), wave('bat')] },
    rules: { starting_credits: 100 },
    enemies: { bat: { extends: 'blob', tags: ['State.Flying'] } },
  });
  const { outcome, placed } = await playLane(pack);
  expect(placed).toContain('cannon');
  expect(outcome).toBe('won');
});

test('against hidden enemies that slip past blockers it buys an unarmed detector', async () => {
  await expectWinThanksTo('lantern', {
    classes: { lantern: { ...UNARMED, effects: ['light'] } },
    blob: { tags: ['State.Hidden', 'State.Unblockable'] },
    data: {
      status_data: {
        light: { aura: { effect: 'lit', who: 'foes', radius: 250 } },
        lit: { grants: ['State.Revealed'] },
      },
    },
  });
});

test('against armour it buys magic, though its attack is the lowest', async () => {
  await expectWinThanksTo('mage', { classes: { mage: { atk: 55, damage_type: 'magic' } }, blob: { def: 500 } });
});

test.each([
  [
    'an aura that strengthens its neighbours',
    { effects: ['drums'] },
    { status_data: { drums: { aura: { effect: 'bold', who: 'allies', radius: 200 } }, bold: { atk: 4 } } },
  ],
  [
    'an area attack',
    { actions: ['quake'] },
    {
      action_data: {
        quake: { trigger: 'ready', cooldown: 1, do: [{ damage: 150, to: { who: 'foes', radius: 150 } }] },
      },
    },
  ],
  [
    'a skill made of steps',
    { skill: 'smite' },
    { skill_data: { smite: { cooldown: 4, do: [{ damage: 600, to: { who: 'foes', radius: 150 } }] } } },
  ],
  [
    'summons',
    { actions: ['call'] },
    { action_data: { call: { trigger: 'ready', cooldown: 3, do: [{ summon: 'spirit' }] } } },
  ],
])('it buys an unarmed class for %s', async (_, keys, data) => {
  const spirit = { buyable: false, lifetime: 9, atk: 150 };
  await expectWinThanksTo('odd', { classes: { odd: { ...UNARMED, ...keys }, spirit }, blob: { hp: 900 }, data });
});

test('it upgrades a poor class for the sake of its promotion, and takes the better of two', async () => {
  const { done } = await expectWinThanksTo('pupil', {
    classes: {
      pupil: { atk: 25, promotions: ['dunce', 'master'] },
      dunce: { buyable: false, atk: 30 },
      master: { buyable: false, atk: 300, damage_type: 'magic', cost: 15 },
    },
    blob: { def: 500, hp: 400 },
    rules: { starting_credits: 70 },
  });
  const promotions = done.filter(({ action }) => action === ActionTag.Promote).map((payload) => payload.class);
  expect(new Set(promotions)).toEqual(new Set(['master']));
});

test("it buys only from the level's roster", async () => {
  const classes = { ace: { atk: 900 }, secret: { atk: 900, buyable: false } };
  const { placed, refused } = await playLane(lanePack({ classes, level: { classes: ['guard', 'bowman'] } }));
  expect(new Set(placed)).toEqual(new Set(['guard', 'bowman']));
  expect(refused).toEqual([]);
});

test('it uses every power that is written with steps, and keeps one for flyers until there are any', async () => {
  const power = (step) => ({ cost: 5, cooldown: 5, do: [step] });
  const near = { around: 'pointer', radius: 100 };
  const pack = lanePack({
    classes: { spirit: { buyable: false, lifetime: 5 } },
    blob: { hp: 400, atk: 200 },
    data: {
      power_data: {
        ...Object.fromEntries(['rally', 'shockwave', 'barrage', 'bolt'].map((id) => [id, { enabled: false }])),
        flak: power({ damage: 100, to: { who: 'foes', ...near, has: 'State.Flying' } }),
        snipe: power({ damage: 100, to: { who: 'foes', ...near, count: 1 } }),
        gust: power({ push: 50, to: { who: 'foes', ...near } }),
        mend: power({ heal: { hp_max: 0.2 }, to: { who: 'allies', ...near } }),
        call: power({ summon: 'spirit' }),
        tithe: power({ credits: 3 }),
      },
    },
  });
  const { done, refused } = await playLane(pack);
  const used = Object.values(pack.powers).filter(({ tag }) => done.some(({ action }) => action === tag));
  expect(used.map(({ id }) => id).sort()).toEqual(['call', 'gust', 'mend', 'snipe', 'tithe']);
  expect(refused).toEqual([]);
});
