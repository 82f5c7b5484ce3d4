import { HeroTag } from '@holdline/shared/rules/tags';
import { party } from '../../match/testing/party.ts';
import { strike } from '../../sim/combat/health.ts';
import { heroOf } from '../../sim/heroes/find.ts';
import { addRage } from '../../sim/party.ts';
import { spawnDefender } from '../../sim/prefabs/defender.ts';
import { spawnEnemy } from '../../sim/prefabs/enemy.ts';
import { arena, ENEMIES, UNITS } from '../../sim/testing/arena.ts';
import { playSeat, prepareAutopilot } from '../autopilot.ts';
import { readTurn } from '../read-turn.ts';
import { standardBot } from '../strategy/standard-bot.ts';

const body = { speed: 100, revive_time: 20, rest_heal: 0.1, skill: undefined, cost: undefined, powers: [] };
const around = { who: 'foes', radius: 100 };
const aimed = { ...around, around: 'pointer' };

export const POWERS = {
  mark: { cost: 20, cooldown: 10, do: [{ effect: 'marked', to: aimed }] },
  blast: {
    cost: 20,
    cooldown: 10,
    do: [
      { damage: 10, to: aimed },
      { damage: 100, to: { ...aimed, has: 'Marked' } },
    ],
  },
  spin: { cost: 20, cooldown: 10, do: [{ damage: 10, to: { ...around, around: 'self' } }] },
  slam: {
    cost: 20,
    cooldown: 10,
    behaviour: 'charge',
    charge_time: 2,
    do: [{ damage: 10, to: { ...around, around: 'self' } }],
  },
  parry: { cost: 20, cooldown: 10, do: [{ effect: 'parrying', to: 'self' }] },
  hex: {
    cost: 20,
    cooldown: 10,
    do: [{ effect: 'marked', to: { ...around, around: 'self', count: 1, by: 'strongest' } }],
  },
  cover: { cost: 20, cooldown: 10, do: [{ effect: 'parrying', to: { who: 'allies', around: 'self', radius: 100 } }] },
  build: { cost: 20, cooldown: 10, do: [{ summon: 'bow', to: 'self' }] },
};

/**
 * The arena with no credits and no Rage to earn, and the heroes `knight`, `giant` and `scout`, who walk 100 px a second.
 * `powers` has each one's; the rest belong to a hero that nobody takes.
 */
export function heroPack({
  powers = {},
  combos = {},
  heroes = {},
  rules = {},
  enemies = {},
  actions = {},
}: Record<string, any> = {}) {
  const figures = { knight: UNITS.guard, giant: { ...UNITS.guard, hp: 2000 }, scout: UNITS.bow };
  const own = Object.entries(figures).map(([id, figure]) => [
    id,
    { ...figure, ...body, powers: powers[id] ?? [], ...heroes[id] },
  ]);
  const ids = Object.keys(POWERS);
  const spares = [ids.slice(0, 4), ids.slice(4)].map((list, index) => [
    `spare${index}`,
    { ...UNITS.guard, ...body, powers: list },
  ]);
  return arena({
    level: { prep_time: 500 },
    hero_data: Object.fromEntries([...own, ...spares]),
    enemy_data: {
      plodder: { ...ENEMIES.post, speed: 20 },
      brute: { ...ENEMIES.blob, hp: 1e5, atk: 100, atk_interval: 1 },
      boss: { ...ENEMIES.post, boss: true },
      bat: { ...ENEMIES.post, tags: ['State.Flying'] },
      ...enemies,
    },
    action_data: actions,
    power_data: {
      ...POWERS,
      ...Object.fromEntries(['rally', 'shockwave', 'barrage', 'bolt'].map((id) => [id, { enabled: false }])),
    },
    status_data: { marked: { duration: 30, grants: ['Marked'] }, parrying: { duration: 5, damage_taken: 0.5 } },
    combo_data: combos,
    rules: {
      starting_credits: 0,
      income: 0,
      rage_per_damage_dealt: 0,
      rage_per_damage_taken: 0,
      party: Array(4).fill({ enemy_hp: 1, enemy_atk: 1, income: 1 }),
      ...rules,
    },
  });
}

const plain = heroPack();

/** A battle on the arena's lane, whose keep is at x = 1200. Ada, a person, has seat 0, and the server's bots have the next. */
export function heroBattle(
  bots: string[],
  { pack = plain, ada = 'knight', style, level = 1 }: Record<string, any> = {},
) {
  const asked = [];
  function autopilot(seat) {
    const request = (type, payload) => {
      const answer = seat.request(type, payload);
      asked.push({ seat: seat.seat, tick: seat.tick, type, ...payload, ok: answer.ok });
      return answer;
    };
    if (style) standardBot(style)(readTurn({ ...seat, memory: {}, request }));
    else playSeat({ ...seat, request });
  }
  const game = party(['ada'], { pack, autopilot, prepareAutopilot, level });
  game.ask('ada', 'chooseHero', { hero: ada });
  for (const [index, hero] of bots.entries()) {
    game.ask('ada', 'addBot');
    game.ask('ada', 'chooseHero', { hero, seat: index + 1 });
  }
  const { world } = game.start().match;
  const hero = (seat = 1) => heroOf(world, seat);
  return {
    ...game,
    world,
    asked,
    hero,
    x: (seat = 1) => hero(seat).position.x,
    put: (seat, x, y = 200) => world.entities.set(hero(seat), 'position', { x, y }),
    hurt: (seat, amount = Infinity) => strike(world, hero(seat), Math.min(amount, 1e9), 'pure', world.keep),
    rage: (seat, amount) => addRage(world, seat, amount),
    enemies: (id, distance, count = 1, more = {}) =>
      Array.from({ length: count }, () => spawnEnemy(world, id, { distance, ...more })),
    unit: (id, spot) =>
      spawnDefender(
        world,
        id,
        world.level.spots.find((each) => each.id === spot),
        { seat: 0, spot },
      ),
    moves: (seat = 1) => asked.filter((each) => each.seat === seat && each.action === HeroTag.Move),
    /** The actions that a seat has started, by the last word of their tags. */
    started: (seat = 1) =>
      asked
        .filter((each) => each.seat === seat && each.type === 'startAction')
        .map(({ action }) => action.split('.')[1]),
  };
}
