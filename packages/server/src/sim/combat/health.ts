import type { DamageType } from '@holdline/shared/content/steps';
import { physicalDamage } from '@holdline/shared/rules/damage';
import { ContextTag, StateTag } from '@holdline/shared/rules/tags';
import { addAction } from '../actions/component.ts';
import { DefinitionKey } from '../actions/definition.ts';
import { absorb } from '../actions/statuses/shield.ts';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { hasTag, type Instigator } from '../entity.ts';
import type { AttributeChange } from '../events.ts';
import { addRage, addScore, commanderAt } from '../party.ts';
import type { Pawn } from '../queries.ts';
import type { World } from '../world.ts';
import { removePawn } from './removal.ts';

function typeIn(context: readonly string[]): DamageType {
  return context.includes(ContextTag.Magic) ? 'magic' : context.includes(ContextTag.Pure) ? 'pure' : 'physical';
}

function afterArmour({ attributes }: Pawn, atk: number, type: DamageType): number {
  if (type === 'physical') return physicalDamage(atk, attributes.Defense.value);
  return type === 'magic' ? atk * (1 - attributes.Resistance.value) : atk;
}

/** Damage of any type: it meets armour, then `DamageTaken`, then shields. Returns the HP that it took. */
export function strike(
  world: World,
  target: Pawn,
  atk: number,
  type: DamageType,
  source: Instigator,
  context: readonly string[] = [],
): number {
  if (target.removal || hasTag(target, StateTag.Invulnerable)) return 0;
  const damage = afterArmour(target, atk, type) * target.attributes.DamageTaken.value;
  const left = absorb(world, target, damage);
  if (left < damage) world.events.emit('absorbed', { source, target, amount: damage - left });
  const hpLost = Math.min(left, target.attributes.Health.value);
  const tags = type === 'physical' ? context : [...context, type === 'magic' ? ContextTag.Magic : ContextTag.Pure];
  applyAttributeChange(world, target, Attribute.Health, -left, source, 'AddBase', tags);
  return hpLost;
}

export function heal(
  world: World,
  target: Pawn,
  amount: number,
  source: Instigator,
  context?: readonly string[],
): void {
  if (!target.removal) applyAttributeChange(world, target, Attribute.Health, amount, source, 'AddBase', context);
}

export function giveStatus(world: World, target: Pawn, status: string, source: Instigator): void {
  if (!target.removal) addAction(world, target, DefinitionKey.status(status), source);
}

/** What follows from any change to a pawn's HP: the event, the score, rage and death. */
export function onHealthChanged(world: World, target: Pawn, change: AttributeChange): void {
  const { instigator: source, context } = change;
  const amount = Math.abs(change.after - change.before);
  if (change.after > change.before) {
    world.events.emit('heal', { source, target, amount });
    if (target.defender && !context.includes(ContextTag.Upgrade)) addScore(world, source.seat, 'healing', amount);
    return;
  }
  // A promotion to a frailer class is no wound.
  if (context.includes(ContextTag.Upgrade)) return;
  world.events.emit('damage', { source, target, amount, type: typeIn(context) });
  const player = commanderAt(world, source.seat);
  if (target.defender) addRage(world, target.seat, amount * world.rules.ragePerDamageTaken);
  else if (player) {
    addScore(world, source.seat, 'damage', amount);
    // Only units earn rage, or a power could pay for itself.
    if (source.id !== player.id) addRage(world, source.seat, amount * world.rules.ragePerDamageDealt);
  }
  const isFatal = change.after === 0;
  if (isFatal) removePawn(world, target, target.hero ? 'down' : 'death');
  world.chain.hold();
  world.events.emit('wounded', { source, target, hpLost: amount, isFatal, context });
  world.chain.release();
}
