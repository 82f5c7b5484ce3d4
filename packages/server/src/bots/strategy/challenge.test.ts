import { meetsChallenge } from '@holdline/shared/rules/challenge';
import { expect, test } from 'vitest';
import { lanePack, playLane } from '../testing/lane-pack.ts';

test.each([
  { count: 'placed', at_most: 2 },
  { count: 'placed', at_most: 0, classes: ['bowman'] },
  { count: 'upgrades', at_most: 1 },
  { count: 'powers', at_most: 0 },
  { count: 'early_waves', at_least: 2 },
])('it meets the challenge %o only when it plays for it', async (challenge) => {
  const rules = { starting_credits: 200, rage_per_damage_dealt: 0.2 };
  const pack = lanePack({ level: { challenge: { name: 'Test', ...challenge } }, rules });
  const meets = async (style) => {
    let data;
    await playLane(pack, style, (world) => (data = world.data));
    return meetsChallenge(pack.levels[0].challenge, data.challengeCount);
  };
  expect([await meets({}), await meets({ challenge: true })]).toEqual([false, true]);
});
