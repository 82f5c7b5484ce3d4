import { Attribute } from '../../attributes/sets.ts';
import { income } from './income.ts';
import { multiplier } from './multiplier.ts';
import { shield } from './shield.ts';
import type { StatusBehaviour } from './status-behaviour.ts';

/** By the key that switches each one on in a status or a skill. The behaviours of one status run in this order. */
export const STATUS_BEHAVIOURS = {
  atk: multiplier('atk', Attribute.AttackDamage, 'Multiplies attack power.'),
  def: multiplier('def', Attribute.Defense, 'Multiplies defence.'),
  range: multiplier('range', Attribute.Range, 'Multiplies range.'),
  atk_interval: multiplier(
    'atkInterval',
    Attribute.AttackInterval,
    'Multiplies the time between attacks; below 1 is faster.',
  ),
  speed: multiplier('speed', Attribute.MoveSpeed, 'Multiplies walking speed.'),
  damage_taken: multiplier('damageTaken', Attribute.DamageTaken, 'Multiplies the damage that the carrier takes.'),
  cost_regen: income,
  shield,
} satisfies Record<string, StatusBehaviour>;
