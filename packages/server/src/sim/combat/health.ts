import { ContextTag } from '@holdline/shared/rules/tags';
import { addAction } from '../actions/component.ts';
import { DefinitionKey } from '../actions/definition.ts';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import type { Instigator } from '../entity.ts';
import type { AttributeChange } from '../events.ts';
import { commanderAt } from '../party.ts';
import type { Pawn } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import { removePawn } from './removal.ts';

/** However high the defence, this share of an attack gets through. */
const LEAST_DAMAGE_SHARE = 0.1;

/** Takes HP, whatever the target's defence. */
export function hurt(
  world: World,
  target: Pawn,
  amount: number,
  source: Instigator,
  context?: readonly string[],
): void {
  if (!target.removal) applyAttributeChange(world, target, Attribute.Health, -amount, source, 'AddBase', context);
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

/** A blow against the target's defence, and the statuses that come with it. */
export function strike(world: World, target: Pawn, atk: number, source: Instigator, onHit: readonly string[]): void {
  hurt(world, target, Math.max(atk - target.attributes.Defense.value, LEAST_DAMAGE_SHARE * atk), source);
  world.budget.spend(Work.item * onHit.length);
  for (const status of onHit) giveStatus(world, target, status, source);
}

function addRage(world: World, seat: number, amount: number): void {
  const commander = commanderAt(world, seat);
  if (commander) applyAttributeChange(world, commander, Attribute.Rage, amount, commander, 'AddBase');
}

/** What follows from any change to a pawn's HP: the event, the score, rage and death. */
export function onHealthChanged(world: World, target: Pawn, change: AttributeChange): void {
  const source = change.instigator;
  const amount = Math.abs(change.after - change.before);
  const player = commanderAt(world, source.seat);
  if (change.after > change.before) {
    world.events.emit('heal', { source, target, amount });
    const counts = target.defender && !change.context.includes(ContextTag.Upgrade);
    if (player && counts) world.entities.set(player, 'score', { healing: player.score.healing + amount });
    return;
  }
  world.events.emit('damage', { source, target, amount });
  if (target.defender) addRage(world, target.seat, amount * world.rules.ragePerDamageTaken);
  else if (player) {
    world.entities.set(player, 'score', { damage: player.score.damage + amount });
    // Only units earn rage, or a power could pay for itself.
    if (source.id !== player.id) addRage(world, source.seat, amount * world.rules.ragePerDamageDealt);
  }
  if (change.after === 0) removePawn(world, target, 'death');
}
