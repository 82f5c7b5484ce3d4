import { expect, test } from 'vitest';
import { skirmishPack } from '../../battle/testing/skirmish-pack.ts';
import { settings } from '../../storage/settings.ts';
import { abilityFacts } from './facts.ts';

test.each([
  [{}, []],
  [{ heal: 1, cooldown: 20 }, ['Heals 1', 'Cooldown 20s']],
  [{ aim: 'point', projectile: 'arrow', damage: 30 }, ['Damage 30']],
  [{ held: true, damage: 30, chargeFactor: 1 }, ['Damage 30']],
  [{ held: true, damage: 30, chargeFactor: 2, chargeTime: 3 }, ['Damage 30', 'Up to 60 after charging for 3s']],
])('the tooltip of a new behaviour lists only what its fields say: %j', (fields, facts) => {
  settings.language.value = 'en';
  const { pack } = skirmishPack();
  const power = { ...pack.powers.rally, behaviour: 'novel', effect: null, cooldown: 0, ...fields };
  expect(abilityFacts(pack, power)).toEqual(facts);
});
