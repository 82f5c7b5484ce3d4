import { Attribute } from '../../attributes/sets.ts';
import { income } from './income.ts';
import { multiplier } from './multiplier.ts';
import { periodicDamage } from './periodic-damage.ts';
import { periodicHeal } from './periodic-heal.ts';
import { thorns } from './thorns.ts';
/** By the key that switches each one on in a status or a skill. The behaviours of one status run in this order. */
export const STATUS_BEHAVIOURS = {
    atk: multiplier('atk', Attribute.AttackDamage, 'Multiplies attack power.'),
    def: multiplier('def', Attribute.Defense, 'Multiplies defence.'),
    range: multiplier('range', Attribute.Range, 'Multiplies range.'),
    atk_interval: multiplier('atkInterval', Attribute.AttackInterval, 'Multiplies the time between attacks; below 1 is faster.'),
    speed: multiplier('speed', Attribute.MoveSpeed, 'Multiplies walking speed.'),
    cost_regen: income,
    damage: periodicDamage,
    heal: periodicHeal,
    reflect: thorns,
};
