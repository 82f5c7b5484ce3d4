import { expect, it } from 'vitest';
import { lookOf } from './status-signs.ts';

const PLAIN = { grants: [], onPeriod: [], onWound: [], multipliers: {}, costRegen: 0, shield: 0, aura: null };
const periodic = (kind) => ({ onPeriod: [{ to: 'self', verbs: [{ kind }] }] });

it.each([
  [{ multipliers: { speed: 0.5 } }, 'slow', false],
  [{ multipliers: { speed: 2 } }, 'haste', true],
  [{ multipliers: { atkInterval: 2 } }, 'slow', false],
  [{ multipliers: { atkInterval: 0.5 } }, 'haste', true],
  [{ multipliers: { atk: 0.5 } }, 'sword', false],
  [{ multipliers: { def: 2 } }, 'shield', true],
  [{ multipliers: { damageTaken: 2 } }, 'shield', false],
  [periodic('damage'), 'drop', false],
  [periodic('heal'), 'cross', true],
  [{ grants: ['State.Stunned'], multipliers: { def: 2 } }, 'stun', false],
  [{ shield: 50, multipliers: { atk: 2 } }, 'sword', true],
])('a status with %j wears the sign %s', (fields, glyph, isGood) => {
  expect(lookOf({ ...PLAIN, ...fields })).toMatchObject({ sign: { glyph, isGood }, isEvident: false });
});

it.each([{ shield: 50 }, { grants: ['State.Revealed'] }, { aura: { effect: 'slow' } }])(
  'a status with only %j needs no badge',
  (fields) => expect(lookOf({ ...PLAIN, ...fields }).isEvident).toBe(true),
);

it("a status that only grants a pack's own tag is still shown, by its initials", () => {
  expect(lookOf({ ...PLAIN, grants: ['Mark.Wet'] })).toMatchObject({ sign: undefined, isEvident: false });
});
