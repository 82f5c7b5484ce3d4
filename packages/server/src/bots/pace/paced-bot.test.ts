import { ActionTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { beforeEach, expect, test } from 'vitest';
import { hashWorld } from '../../sim/create-world.ts';
import { playLevel } from '../simulate/play-level.ts';
import { standardBot } from '../strategy/standard-bot.ts';
import { lanePack, playLane } from '../testing/lane-pack.ts';
import { withAnswerListener } from '../testing/test-bots.ts';
import { PACES } from './paces.ts';

let pack;
beforeEach(() => {
  pack ??= lanePack({ blob: { hp: 400 }, rules: { starting_credits: 200, rage_per_damage_dealt: 0.2 } });
});

const play = (bot, seed = 1) => playLevel(pack, { level: 1, difficulty: 'normal', seed, bots: [bot] });
const isPower = ({ action }) => Object.values(pack.powers).some(({ tag }) => tag === action);

test('a paced match repeats exactly, also when another bot calls this one, and differs by seed', async () => {
  const bot = standardBot({ pace: 'casual' });
  const first = hashWorld(await play(bot));
  expect(hashWorld(await play(bot))).toBe(first);
  expect(hashWorld(await play((turn) => bot(turn)))).toBe(first);
  expect(hashWorld(await play(bot, 2))).not.toBe(first);
});

test('with credits to spare, it still buys one thing at a time, after its reaction time', async () => {
  const ticks = [];
  await play(withAnswerListener(standardBot({ pace: 'casual' }), ({ turn }) => ticks.push(turn.tick)));
  const reaction = toTicks(PACES.casual.reactionSeconds);
  expect(ticks.length).toBeGreaterThan(3);
  expect(ticks[0]).toBeGreaterThanOrEqual(reaction);
  expect(Math.min(...ticks.slice(1).map((tick, index) => tick - ticks[index]))).toBeGreaterThan(reaction);
});

test('a builder builds, and uses none of the powers that a casual player does', async () => {
  const casual = await playLane(pack, { pace: 'casual' });
  const builder = await playLane(pack, { pace: 'casual', powers: false });
  expect(casual.done.some(isPower)).toBe(true);
  expect(builder.done.some(isPower)).toBe(false);
  expect(builder.done.map(({ action }) => action)).toContain(ActionTag.Place);
});

test('it sets skills to fire by themselves, where the perfect bot starts each', async () => {
  const skilled = lanePack({
    classes: { adept: { skill: 'zap' } },
    data: { skill_data: { zap: { cooldown: 4, do: [{ damage: 10, to: { who: 'foes', radius: 150 } }] } } },
  });
  const [paced, perfect] = [{ pace: 'casual' }, {}].map((style) => playLane(skilled, { ...style, classes: ['adept'] }));
  const skillsOf = ({ done }) => done.filter(({ action }) => action === ActionTag.Skill).length;
  expect((await paced).done[0]).toMatchObject({ action: ActionTag.Place, auto: true });
  expect(skillsOf(await paced)).toBe(0);
  expect(skillsOf(await perfect)).toBeGreaterThan(0);
});

test('a pace of your own has the casual figures that it lacks', async () => {
  expect((await playLane(pack, { pace: { ordersPerMinute: 1 } })).done.length).toBeLessThan(5);
  expect(hashWorld(await play(standardBot({ pace: {} })))).toBe(hashWorld(await play(standardBot({ pace: 'casual' }))));
});

test('an unknown pace is refused', () => {
  expect(() => standardBot({ pace: 'brisk' })).toThrow('casual, practised, perfect');
});
