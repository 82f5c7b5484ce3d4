import { refuse } from '@holdline/shared/protocol/answers';
import { joinOptionsSchema } from '@holdline/shared/protocol/joining';
import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../server/src/content/default-pack.ts';
import { loadPack } from '../../../server/src/content/load-pack.ts';
import { OFFLINE } from '../../../server/src/match/offline-environment.ts';
import { Match } from '../../../server/src/match/match.ts';
import { applyAttributeChange } from '../../../server/src/sim/attributes/change.ts';
import { Attribute } from '../../../server/src/sim/attributes/sets.ts';
import { giveStatus } from '../../../server/src/sim/combat/health.ts';
import { heroOf } from '../../../server/src/sim/heroes/find.ts';
import { Predictor } from './predictor.ts';
import { commanderAt } from '../../../server/src/sim/party.ts';

// The default pack with round numbers: a warrior and each upgrade cost 20, and nobody has an income.
const pack = structuredClone((await loadPack(DEFAULT_PACK_DIR)).pack);
Object.assign(pack.rules, { income: 0, costByLevel: [1], costByRarity: [1], maxLevel: 3, refund: 0.5 });
Object.assign(pack.levels[0], { startingCredits: 100, prepTime: 3600 });
Object.assign(pack.classes.warrior, { cost: 20, promotions: ['champion'], priority: 'nearest' });
pack.classes.champion = {
  ...pack.classes.warrior,
  id: 'champion',
  cost: 30,
  buyable: false,
  priority: 'strongest',
  promotions: ['warrior'],
};
pack.skills[pack.classes.warrior.skill].cooldown = 10;
const { rally, barrage, bolt } = pack.powers;
Object.assign(rally, { cost: 30, cooldown: 15 });
Object.assign(barrage, { cost: 50, cooldown: 15 });
const [first, second] = pack.levels[0].spots.filter(({ kind }) => kind === 'melee').map(({ id }) => id);
const warriorOn = (spot) => ({ kind: 'place', class: 'warrior', spot, rarity: 1 });

/** A real match, on a link where the test decides when a request arrives and when its answer does. */
function slowMatch(played = pack) {
  let tokens = 0;
  const host = { ...OFFLINE, newToken: () => `token-${++tokens}`, autopilot() {} };
  const match = Match.create(
    played,
    { level: 1, difficulty: 'normal', mode: 'campaign', public: false, seed: 1 },
    host,
  );
  for (const name of ['me', 'rival']) match.join(name, joinOptionsSchema.parse({ name }));
  match.request('me', 'start', {});
  const commander = commanderAt(match.world, 0);
  applyAttributeChange(match.world, commander, Attribute.Rage, 100, commander, 'OverrideBase');
  match.replicate();

  const sent = [];
  const answers = [];
  const status = signal('connected');
  const predictor = new Predictor({
    pack: played,
    state: match.state,
    seat: signal(0),
    status,
    tick: () => match.world.data.tick,
    request: (type, payload) => new Promise((resolve) => sent.push({ type, payload, resolve })),
  });
  const link = {
    match,
    predictor,
    status,
    sent,
    now: () => predictor.predicted.value,
    patch() {
      const { type, payload, resolve } = sent.shift();
      const answer = match.request('me', type, payload);
      match.replicate();
      answers.push(() => resolve(answer));
      return answer;
    },
    async answer() {
      answers.shift()();
      await new Promise(setImmediate);
    },
    async settled(order) {
      void predictor.send(order);
      const answer = link.patch();
      await link.answer();
      return answer;
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) match.tick();
      match.replicate();
    },
    /** What `read` gives as an order is sent, once its patch has come, and once its answer has. */
    async stages(order, read) {
      void predictor.send(order);
      const seen = [read(link.now())];
      link.patch();
      seen.push(read(link.now()));
      await link.answer();
      return [...seen, read(link.now())];
    },
  };
  return link;
}

const thrice = (value) => [value, value, value];

describe('an accepted order counts once, from the input to the answer', () => {
  test('an automatic skill, which a unit can be placed with', async () => {
    const link = slowMatch();
    await link.settled({ ...warriorOn(first), auto: true });
    const [unit] = link.now().placedUnits();
    const read = (now) => now.hasAutoSkill(unit);
    expect(read(link.now())).toBe(true);
    expect(await link.stages({ kind: 'auto', unit: unit.id, auto: false }, read)).toEqual(thrice(false));
    expect(await link.stages({ kind: 'auto', unit: unit.id, auto: true }, read)).toEqual(thrice(true));
  });

  test('placing', async () => {
    const link = slowMatch();
    const spotsLeft = link.now().spotsLeft();
    const read = (now) => [now.credits(), now.spotsLeft(), now.takenSpots().has(first)];
    expect(await link.stages(warriorOn(first), read)).toEqual(thrice([80, spotsLeft - 1, true]));
    expect(link.predictor.predictions.value).toEqual([]);
  });

  test('a skill, and a retreat', async () => {
    const link = slowMatch();
    const { unit } = await link.settled(warriorOn(first));
    expect(link.predictor.check({ kind: 'skill', unit })).toBe('on_cooldown');
    link.wait(100);
    expect(await link.stages({ kind: 'skill', unit }, (now) => now.skillReadyTick(now.entity(unit)))).toEqual(
      thrice(300),
    );
    expect(await link.stages({ kind: 'retreat', unit }, (now) => [now.credits(), now.placedUnits().length])).toEqual(
      thrice([90, 0]),
    );
  });

  test('two upgrades in a row', async () => {
    const link = slowMatch();
    const { unit } = await link.settled(warriorOn(first));
    const read = (now) => [now.credits(), now.unitLevel(now.entity(unit))];
    void link.predictor.send({ kind: 'upgrade', unit });
    expect(await link.stages({ kind: 'upgrade', unit }, read)).toEqual(thrice([40, 3]));
    expect(link.predictor.check({ kind: 'upgrade', unit })).toBe('max_level');
    link.patch();
    expect(read(link.now())).toEqual([40, 3]);
  });

  test('a power, and a held power', async () => {
    const link = slowMatch();
    const reading = (power) => (now) => [now.rage(), now.powerReadyTick(power), now.isCharging(power)];
    expect(await link.stages({ kind: 'power', power: rally }, reading(rally))).toEqual(thrice([70, 300, false]));
    const aimed = { power: barrage, x: 9, y: 9 };
    expect(await link.stages({ kind: 'power', ...aimed }, reading(barrage))).toEqual(thrice([20, 0, true]));
    link.wait(20);
    expect(await link.stages({ kind: 'release', ...aimed }, reading(barrage))).toEqual(thrice([20, 320, false]));
  });
});

describe('promotions and priorities', () => {
  /** A warrior at the top level, which leaves 40 of the 100 credits. */
  async function veteran(played = pack) {
    const link = slowMatch(played);
    const { unit } = await link.settled(warriorOn(first));
    for (let level = 1; level < pack.rules.maxLevel; level++) await link.settled({ kind: 'upgrade', unit });
    const read = (now) => [now.credits(), now.classOf(now.entity(unit)).id, now.priorityOf(now.entity(unit))];
    return { link, unit, read, promote: { kind: 'promote', unit, class: 'champion' } };
  }

  test('a promotion is paid once, and brings its class’s priority', async () => {
    const { link, read, promote } = await veteran();
    expect(await link.stages(promote, read)).toEqual(thrice([10, 'champion', 'strongest']));
  });

  test('a chosen priority is free, and outlasts a promotion', async () => {
    const { link, unit, read, promote } = await veteran();
    expect(await link.stages({ kind: 'priority', unit, priority: 'last' }, read)).toEqual(
      thrice([40, 'warrior', 'last']),
    );
    expect(await link.stages(promote, read)).toEqual(thrice([10, 'champion', 'last']));
  });

  test('the last of several priorities in flight is the one that shows', async () => {
    const { link, unit, read } = await veteran();
    void link.predictor.send({ kind: 'priority', unit, priority: 'first' });
    const back = { kind: 'priority', unit, priority: 'nearest' };
    expect(await link.stages(back, read)).toEqual(thrice([40, 'warrior', 'nearest']));
  });

  test('a promotion needs the top level, which an upgrade in flight may bring', async () => {
    const link = slowMatch();
    const { unit } = await link.settled(warriorOn(first));
    const promote = { kind: 'promote', unit, class: 'champion' };
    await link.settled({ kind: 'upgrade', unit });
    expect(link.predictor.check(promote)).toBe('invalid');
    void link.predictor.send({ kind: 'upgrade', unit });
    expect([promote, { ...promote, class: 'archer' }].map((order) => link.predictor.check(order))).toEqual([
      null,
      'invalid',
    ]);
  });

  test('a second promotion waits for the first, and a refusal undoes it', async () => {
    const { link, unit, read, promote } = await veteran();
    void link.predictor.send(promote);
    expect(link.predictor.check({ ...promote, class: 'warrior' })).toBe('already_running');
    link.match.request('me', 'giveUnit', { to: 1, unit });
    expect(link.patch()).toEqual(refuse('not_owner'));
    await link.answer();
    expect(read(link.now())).toEqual([40, 'warrior', 'nearest']);
  });

  test('a power that has a command’s tag keeps it', async () => {
    const powers = {
      promote: { ...rally, id: 'promote', tag: 'Action.Promote' },
      priority: { ...rally, id: 'priority', tag: 'Action.Priority' },
    };
    const { link, unit, promote } = await veteran({ ...pack, powers, teamCombos: {} });
    expect(link.predictor.check(promote)).toBe('invalid');
    expect(link.predictor.check({ kind: 'priority', unit, priority: 'last' })).toBe('invalid');
  });
});

test('a class that is not on offer is refused, and its summon holds no spot and takes only some orders', async () => {
  const steps = [{ to: 'pointer', verbs: [{ kind: 'summon', figure: 'champion', count: 1 }] }];
  const call = { ...rally, aim: 'point', steps };
  const link = slowMatch({ ...pack, powers: { ...pack.powers, rally: call } });
  expect(link.predictor.check({ ...warriorOn(first), class: 'champion' })).toBe('invalid');
  const spotsLeft = link.now().spotsLeft();
  await link.settled({ kind: 'power', power: call, x: 9, y: 9 });
  const { id: unit } = link
    .now()
    .ownUnits()
    .find((each) => each.class === 'champion');
  expect([link.now().spotsLeft(), link.now().takenSpots().size]).toEqual([spotsLeft, 0]);
  for (const order of [{ kind: 'upgrade' }, { kind: 'retreat' }, { kind: 'promote', class: 'warrior' }]) {
    expect(link.predictor.check({ ...order, unit })).toBe('invalid');
    expect(await link.settled({ ...order, unit })).toEqual(refuse('invalid'));
  }
  expect(link.predictor.check({ kind: 'priority', unit, priority: 'last' })).toBeNull();
});

describe('orders for a hero', () => {
  const [move, dash] = [{ kind: 'move', x: 9, y: 9 }, { kind: 'dash' }];
  const sprint = (on) => ({ kind: 'sprint', on });
  const { riposte } = pack.powers;
  const withDuellist = { ...pack, heroes: { duellist: pack.heroes.duellist, captain: pack.heroes.captain } };

  async function expectRefused(link, order, reason) {
    expect(link.predictor.check(order)).toBe(reason);
    expect(await link.settled(order)).toEqual(refuse(reason));
  }

  test('a dash cools down, and a sprint runs, from the input on', async () => {
    const link = slowMatch();
    expect(await link.stages(dash, () => link.predictor.check(dash))).toEqual(Array(3).fill('on_cooldown'));
    await expectRefused(link, sprint(false), 'not_started');
    expect(await link.stages(sprint(true), (now) => now.isSprinting())).toEqual([true, true, true]);
    await expectRefused(link, sprint(true), 'already_running');
    expect(await link.stages(sprint(false), (now) => now.isSprinting())).toEqual([false, false, false]);
    await link.settled(sprint(true));
    link.wait(pack.rules.hero.sprintTime * 20 + 2);
    await expectRefused(link, sprint(true), 'on_cooldown');
  });

  test.each([
    ['stunned', (world, hero) => giveStatus(world, hero, 'stun', hero)],
    ['down', (world, hero) => applyAttributeChange(world, hero, Attribute.Health, 0, hero, 'OverrideBase')],
  ])('they and its powers are blocked while it is %s, but building is not', async (_state, befall) => {
    const link = slowMatch(withDuellist);
    const orders = [move, dash, sprint(true), { kind: 'power', power: riposte }];
    for (const order of orders) expect(link.predictor.check(order)).toBeNull();
    befall(link.match.world, heroOf(link.match.world, 0));
    link.wait(2);
    for (const order of orders) await expectRefused(link, order, 'blocked');
    expect(link.predictor.check(warriorOn(first))).toBeNull();
  });

  test("a hero holds no spot, isn't bought or sold, and lacks another hero's powers", async () => {
    const link = slowMatch();
    const unit = link.now().hero().id;
    expect([link.now().placedUnits(), link.now().takenSpots().size]).toEqual([[], 0]);
    for (const kind of ['upgrade', 'retreat']) await expectRefused(link, { kind, unit }, 'invalid');
    await expectRefused(link, { kind: 'power', power: riposte }, 'invalid');
  });

  test('they are invalid in a pack without heroes', async () => {
    const link = slowMatch({ ...pack, heroes: {} });
    for (const order of [move, dash, sprint(true)]) await expectRefused(link, order, 'invalid');
  });
});

test('the loser of a race gets its credits back, and nothing stays drawn', async () => {
  const link = slowMatch();
  const answer = link.predictor.send(warriorOn(first));
  expect(link.predictor.predictions.value).toMatchObject([{ kind: 'place', seat: 0, spot: first }]);
  link.match.request('rival', 'startAction', { action: 'Action.Place', class: 'warrior', spot: first });
  link.patch();
  await link.answer();
  expect(await answer).toEqual(refuse('spot_taken'));
  expect([link.now().credits(), link.predictor.predictions.value]).toEqual([100, []]);
});

test('a lost link undoes what was unanswered, and takes no more orders', () => {
  const link = slowMatch();
  void link.predictor.send(warriorOn(first));
  link.status.value = 'reconnecting';
  expect([link.now().credits(), link.predictor.predictions.value]).toEqual([100, []]);
  expect(link.predictor.check(warriorOn(second))).toBe('unavailable');
});

test('however many orders are in flight, the check and the predicted state agree with the server', async () => {
  const spots = pack.levels[0].spots.map(({ id }) => id);
  const move = fc.record({ pick: fc.nat(5), spot: fc.constantFrom(...spots), unit: fc.nat(4), flush: fc.boolean() });
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 30, size: 'max' }), async (moves) => {
      const link = slowMatch();
      for (const { pick, spot, unit: index, flush } of moves) {
        const unit = link.now().defenders()[index]?.id ?? 999;
        const order = [
          warriorOn(spot),
          ...['skill', 'upgrade', 'retreat'].map((kind) => ({ kind, unit })),
          { kind: 'power', power: rally },
          { kind: 'power', power: bolt, unit, x: 9, y: 9 },
        ][pick];
        const refusal = link.predictor.check(order);
        outcomes.add(refusal);
        if (!refusal) void link.predictor.send(order);
        if (!flush) continue;
        const expected = [link.now().credits(), link.now().rage()];
        while (link.sent.length > 0) {
          expect(link.patch().ok).toBe(true);
          expect([link.now().credits(), link.now().rage()]).toEqual(expected);
          await link.answer();
        }
        // The server starts a shot's cooldown only after its delay, and until then calls it running.
        const isInFlight = refusal === 'on_cooldown' && link.now().player.actions.get(order.power?.tag)?.running;
        if (refusal) expect(await link.settled(order)).toEqual(refuse(isInFlight ? 'already_running' : refusal));
        link.wait(30);
      }
    }),
    { seed: 3, numRuns: 40 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining([null, 'wrong_spot', 'not_owner', 'on_cooldown']));
});
