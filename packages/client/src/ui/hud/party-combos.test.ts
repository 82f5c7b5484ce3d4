import { expect, test } from 'vitest';
import { castOf, combosUsing, openingsFor } from './party-combos.ts';

const combo = (id, ...powers) => ({ id, steps: powers.map((power) => ({ power, limit: 4 })) });
const byId = (entries) => Object.fromEntries(entries.map((entry) => [entry.id, entry]));
const pack = {
  heroes: { smith: { powers: ['oil', 'anvil'] }, mage: { powers: ['fire'] }, monk: { powers: [] } },
  powers: byId(['oil', 'anvil', 'fire', 'shout'].map((id) => ({ id }))),
  teamCombos: byId([
    combo('blaze', 'oil', 'fire'),
    combo('forge', 'oil', 'anvil'),
    combo('chorus', 'shout', 'fire', 'shout'),
  ]),
};
const member = (heroClass, name = heroClass) => ({ heroClass, name });
const [smith, mage, monk] = ['smith', 'mage', 'monk'].map((id) => member(id));
const cast = (id, me, ...others) => castOf(pack, pack.teamCombos[id], me, others)?.map(({ name }) => name);

test('a hero makes a combo at either end, but not one that others make without it', () => {
  expect(cast('blaze', smith, mage)).toEqual(['smith', 'mage']);
  expect(cast('blaze', mage, monk, smith)).toEqual(['smith', 'mage']);
  expect(cast('blaze', monk, smith, mage)).toBeUndefined();
});

test('nobody makes two steps in a row, so a hero’s own pair of powers takes a second such hero', () => {
  expect(cast('forge', smith, mage)).toBeUndefined();
  expect(cast('forge', smith, member('smith', 'twin')).sort()).toEqual(['smith', 'twin']);
});

test('a power that no hero lists is everybody’s, and a player may come back for a later step', () => {
  expect(cast('chorus', monk, mage)).toEqual(['monk', 'mage', 'monk']);
});

test('a power’s combos are those that the party has the heroes for', () => {
  const ids = (...party) => combosUsing(pack, pack.powers.oil, party).map(({ id }) => id);
  expect([ids(smith, monk), ids(smith, mage)]).toEqual([['forge'], ['blaze', 'forge']]);
});

test('an opening is a first step of mine whose second step is my mate’s', () => {
  const ids = (opener, mate) => openingsFor(pack, opener, mate).map(({ id }) => id);
  expect([ids(smith, mage), ids(mage, smith)]).toEqual([['oil', 'shout'], []]);
});
