import type { Status } from '@holdline/shared/content/abilities';
import { lookup } from '@holdline/shared/content/pack';
import type { Reason } from '@holdline/shared/protocol/answers';
import { canAfford } from '@holdline/shared/rules/cost';
import { StateTag } from '@holdline/shared/rules/tags';
import { applyAttributeChange, getAttribute } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { asInstigator, hasTag, type ActionState, type Entity, type Instigator } from '../entity.ts';
import { commanderAt } from '../party.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import type { ActionContext, ActionDefinition, ActionRequest, CatalogEntry, Cost } from './definition.ts';
import { actionUpkeep } from './upkeep.ts';

// Everything that adds, starts, stops or removes an action goes through this file.

const NO_REQUEST: ActionRequest = {};

/** Takes out one of `tag`. */
export function without(tags: readonly string[], tag: string): readonly string[] {
  const index = tags.indexOf(tag);
  return index < 0 ? tags : tags.toSpliced(index, 1);
}

export function getAction(owner: Entity, tag: string): ActionState | undefined {
  return lookup(owner.actions, tag);
}

/** Writes some fields of an action's state. */
export function setAction({ world, owner, action }: ActionContext, fields: Partial<ActionState>): void {
  world.entities.edit(owner);
  Object.assign(action, fields);
}

export function definitionOf(world: World, { definition: key }: Pick<ActionState, 'definition'>): CatalogEntry {
  world.budget.spend(Work.call);
  const definition = world.catalog.get(key);
  if (!definition) throw new Error(`The pack defines no action "${key}"`);
  return definition;
}

function actionsOf(world: World, owner: Entity): ActionState[] {
  const actions = Object.values(owner.actions);
  world.budget.spend(Work.call * actions.length);
  return actions;
}

interface RunningStatus {
  status: Status;
  stacks: number;
}

export function runningStatuses(world: World, owner: Entity): RunningStatus[] {
  const statuses: RunningStatus[] = [];
  for (const action of actionsOf(world, owner)) {
    const status = action.running && definitionOf(world, action).status;
    if (status) statuses.push({ status, stacks: action.stacks ?? 1 });
  }
  return statuses;
}

function isBlocked(world: World, owner: Entity, { blockedBy }: ActionDefinition): boolean {
  if (owner.tags.length === 0 || !blockedBy) return false;
  world.budget.spend(Work.item * blockedBy.length * owner.tags.length);
  return blockedBy.some((tag) => hasTag(owner, tag));
}

/** An owner's lists of tags are copied whenever an action joins or leaves them. */
function payForLists(world: World, { tags, ticking }: Entity, { grants }: ActionDefinition): void {
  const copies = grants ? grants.length * (tags.length + grants.length) : 0;
  world.budget.spend(Work.item * (copies + (ticking.length >> 2)));
}

function actionTableOf(world: World, owner: Entity): Record<string, ActionState> {
  return world.entities.edit(owner).actions;
}

function newState(world: World, { key, firstCooldownTicks }: CatalogEntry, instigator: Instigator): ActionState {
  return {
    running: false,
    instigator: asInstigator(instigator),
    startTick: -1,
    durationTicks: 0,
    cooldownUntilTick: firstCooldownTicks ? world.data.tick + firstCooldownTicks : 0,
    definition: key,
    aim: null,
    boost: 1,
  };
}

function attach({ world, owner, action }: ActionContext): void {
  const definition = definitionOf(world, action);
  actionTableOf(world, owner)[definition.tag] = action;
  world.budget.upkeep += actionUpkeep(definition);
  payForLists(world, owner, definition);
  if (definition.ticksWhileStopped) world.entities.edit(owner).ticking = [...owner.ticking, definition.tag];
}

export function addAction(world: World, owner: Entity, key: string, instigator: Instigator = owner): void {
  const definition = definitionOf(world, { definition: key });
  const { tag, status } = definition;
  const existing = getAction(owner, tag);
  // A command that the owner once used gives up its tag to a pack's action.
  if (existing && existing.definition !== key && definitionOf(world, existing).onDemand)
    removeAction(world, owner, tag);
  else if (existing) {
    if (!isBlocked(world, owner, definition)) definition.reapply?.({ world, owner, action: existing }, instigator);
    return;
  }
  attach({ world, owner, action: newState(world, definition, instigator) });
  if (definition.autoStart && startAction(world, owner, tag, NO_REQUEST, instigator) && status)
    removeAction(world, owner, tag);
}

/** The owner's action with this tag, or the state that an `onDemand` one would have. */
export function actionToStart(world: World, owner: Entity, tag: string): ActionState | undefined {
  const definition = world.catalog.get(tag);
  return getAction(owner, tag) ?? (definition?.onDemand ? newState(world, definition, owner) : undefined);
}

function detach(world: World, owner: Entity, tag: string): void {
  const action = getAction(owner, tag);
  if (!action) return;
  world.budget.upkeep -= actionUpkeep(definitionOf(world, action));
  delete actionTableOf(world, owner)[tag];
  world.entities.edit(owner).ticking = without(owner.ticking, tag);
}

export function removeAction(world: World, owner: Entity, tag: string): void {
  stopAction(world, owner, tag);
  detach(world, owner, tag);
}

function costOf(context: ActionContext, definition: ActionDefinition, request: ActionRequest): Cost | undefined {
  return context.world.data.settings.free ? undefined : definition.cost?.(context, request);
}

function pay(context: ActionContext, definition: ActionDefinition, request: ActionRequest, times = 1): void {
  const { world, owner } = context;
  const cost = costOf(context, definition, request);
  const payer = cost && commanderAt(world, owner.seat);
  if (payer) applyAttributeChange(world, payer, cost.attribute, -cost.amount * times, owner, 'AddBase');
}

function canAct({ removal }: Entity, { outlivesOwner = false }: ActionDefinition): boolean {
  return removal === null || (outlivesOwner && (removal === 'death' || removal === 'down'));
}

/** Why the action can't start now, or null if it can. */
export function refusalOf(context: ActionContext, request = NO_REQUEST): Reason | null {
  const { world, owner, action } = context;
  const definition = definitionOf(world, action);
  if (!canAct(owner, definition)) return owner.removal === 'down' ? 'blocked' : 'invalid';
  const own = definition.refusal?.(context, request);
  if (own) return own;
  const cost = costOf(context, definition, request);
  if (cost) {
    const payer = commanderAt(world, owner.seat);
    if (!payer || !canAfford(getAttribute(payer, cost.attribute), cost.amount)) {
      return cost.attribute === Attribute.Rage ? 'not_enough_rage' : 'not_enough_credits';
    }
  }
  if (world.data.tick < action.cooldownUntilTick) return 'on_cooldown';
  if (action.running) return 'already_running';
  return isBlocked(world, owner, definition) ? 'blocked' : null;
}

/** Returns why it was refused, or null if it started. */
export function startAction(
  world: World,
  owner: Entity,
  tag: string,
  request = NO_REQUEST,
  instigator: Instigator = owner,
): Reason | null {
  const action = actionToStart(world, owner, tag);
  const reason = action ? refusalOf({ world, owner, action }, request) : 'invalid';
  if (reason) world.events.emit('refused', { owner, action: tag, reason });
  else if (action) {
    if (!getAction(owner, tag)) attach({ world, owner, action });
    run({ world, owner, action }, request, instigator);
  }
  return reason;
}

/** For actions that the rules start: a refusal emits no event. Each action starts at most once in a chain. */
export function startIfAble(context: ActionContext, request = NO_REQUEST): boolean {
  const able = refusalOf(context) === null && context.world.chain.claim(context);
  if (able) run(context, request, context.owner);
  return able;
}

function run(context: ActionContext, request: ActionRequest, instigator: Instigator): void {
  const { world, owner, action } = context;
  const definition = definitionOf(world, action);
  payForLists(world, owner, definition);
  world.chain.enter();
  pay(context, definition, request);

  setAction(context, {
    running: true,
    instigator: asInstigator(instigator),
    startTick: world.data.tick,
    durationTicks: 0,
  });
  if (definition.grants) world.entities.setTags(owner, [...owner.tags, ...definition.grants]);
  if (definition.tick && !definition.ticksWhileStopped)
    world.entities.edit(owner).ticking = [...owner.ticking, definition.tag];
  world.events.emit('start', { owner, action: definition.tag });

  if (definition.grants?.includes(StateTag.Stunned)) interruptActions(world, owner, action);
  definition.start?.(context, request);
  if (definition.instant) stopAction(world, owner, definition.tag);
  world.chain.leave();
}

function interruptActions(world: World, owner: Entity, cause: ActionState): void {
  for (const action of actionsOf(world, owner)) {
    if (!action.running || action === cause) continue;
    const { tag, status } = definitionOf(world, action);
    if (!status) cutShort(world, owner, tag);
  }
}

/** Stops a timed action early, so that clients end its animation too. */
export function cutShort(world: World, owner: Entity, tag: string): void {
  const action = getAction(owner, tag);
  if (!action?.running) return;
  setAction({ world, owner, action }, { durationTicks: world.data.tick - action.startTick });
  stopAction(world, owner, tag);
}

function halt(context: ActionContext, definition: ActionDefinition): void {
  const { world, owner } = context;
  const { tag } = definition;
  payForLists(world, owner, definition);
  setAction(context, { running: false });
  if (definition.grants)
    for (const granted of definition.grants) world.entities.setTags(owner, without(owner.tags, granted));
  if (definition.status) detach(world, owner, tag);
  else if (definition.tick && !definition.ticksWhileStopped)
    world.entities.edit(owner).ticking = without(owner.ticking, tag);
  world.events.emit('stop', { owner, action: tag });
}

/** Returns whether it was running. */
export function stopAction(world: World, owner: Entity, tag: string, request = NO_REQUEST): boolean {
  const action = getAction(owner, tag);
  if (!action?.running) return false;
  const definition = definitionOf(world, action);
  const context = { world, owner, action };
  if (definition.cooldownTicks) setAction(context, { cooldownUntilTick: world.data.tick + definition.cooldownTicks });
  halt(context, definition);
  world.chain.enter();
  definition.stop?.(context, request);
  world.chain.leave();
  return true;
}

/** Undoes an action that has not yet taken effect: its cost is refunded, and it gets no cooldown. */
export function cancelAction(world: World, owner: Entity, tag: string): boolean {
  const action = getAction(owner, tag);
  if (!action?.running) return false;
  const definition = definitionOf(world, action);
  const context = { world, owner, action };
  pay(context, definition, NO_REQUEST, -1);
  definition.cancel?.(context);
  halt(context, definition);
  return true;
}

export function hasExpired({ world, action }: ActionContext): boolean {
  return action.running && action.durationTicks > 0 && world.data.tick >= action.startTick + action.durationTicks;
}

/** For a timed action's `tick`: stops it if its duration has run out. */
export function stopIfExpired(context: ActionContext): void {
  const { world, owner, action } = context;
  if (hasExpired(context)) stopAction(world, owner, definitionOf(world, action).tag);
}

/** Calls the `tick` hook of each action that needs it. */
export function tickActions(world: World, owner: Entity): void {
  for (const tag of owner.ticking) {
    const action = getAction(owner, tag);
    world.budget.spend(Work.item * (owner.ticking.length >> 3));
    // An earlier call in this loop may have killed the owner or stopped this action.
    if (!action || !owner.ticking.includes(tag)) continue;
    const definition = definitionOf(world, action);
    if (!canAct(owner, definition)) continue;
    world.chain.enter();
    definition.tick?.({ world, owner, action });
    world.chain.leave();
  }
}

/** For an entity that has left play: whether it still has an action to finish, and so stays in the data. */
export function isLingering(world: World, entity: Entity): boolean {
  return entity.ticking.some((tag) => {
    const action = getAction(entity, tag);
    return action?.running && canAct(entity, definitionOf(world, action));
  });
}
