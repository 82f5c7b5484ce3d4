import type { Multipliers, Status } from '@holdline/shared/content/abilities';
import { ContextTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute, type AttributeTag } from '../attributes/sets.ts';
import { heal, hurt } from '../combat/health.ts';
import type { Pawn } from '../components.ts';
import type { AttributeChange } from '../events.ts';
import { refreshIncomes } from '../party.ts';
import { runningStatuses, stopIfExpired } from './component.ts';
import type { ActionContext, ActionDefinition } from './definition.ts';

const BUFFED: Record<keyof Multipliers, AttributeTag> = {
  atk: Attribute.AttackDamage,
  def: Attribute.Defense,
  range: Attribute.Range,
  atkInterval: Attribute.AttackInterval,
  speed: Attribute.MoveSpeed,
};
const PERIODIC = [ContextTag.Periodic];
const REFLECTED = [ContextTag.Reflected];

/** Sums what is running now and never subtracts, so a buff that ends leaves no trace. */
function refreshBuffs({ world, owner, action }: ActionContext<Pawn>, status: Status): void {
  for (const stat of Object.keys(status.multipliers) as (keyof Multipliers)[]) {
    const share = runningStatuses(world, owner).reduce(
      (sum, { multipliers }) => sum + ((multipliers[stat] ?? 1) - 1),
      0,
    );
    applyAttributeChange(world, owner, BUFFED[stat], share, action.instigator, 'SetBuffShare');
  }
  if (status.costRegen !== 0) refreshIncomes(world);
}

function callPeriodically({ world, owner, action }: ActionContext<Pawn>, status: Status): void {
  const elapsedTicks = world.data.tick - action.startTick;
  if (elapsedTicks === 0 || elapsedTicks % toIntervalTicks(status.period) !== 0) return;
  if (status.damage > 0) hurt(world, owner, status.damage, action.instigator, PERIODIC);
  if (status.heal > 0) heal(world, owner, status.heal, action.instigator, PERIODIC);
}

function nextCallTick({ world, action }: ActionContext<Pawn>, status: Status): number {
  const expiryTick = action.durationTicks > 0 ? action.startTick + action.durationTicks : Infinity;
  if (status.period === 0) return expiryTick;
  const { tick } = world.data;
  const periodTicks = toIntervalTicks(status.period);
  return Math.min(expiryTick, tick + periodTicks - ((tick - action.startTick) % periodTicks));
}

function reflect({ world, owner, action }: ActionContext<Pawn>, change: AttributeChange, share: number): void {
  if (change.tag !== Attribute.Health || change.after > change.before) return;
  if (change.context.includes(ContextTag.Reflected) || change.context.includes(ContextTag.Periodic)) return;
  const dealer = world.store.pawn(change.instigator.id);
  if (!dealer || dealer === owner || !world.chain.claim(action)) return;
  hurt(world, dealer, (change.before - change.after) * share, owner, REFLECTED);
}

/** The action that a pawn carries while a status is on it. */
export function effect(tag: string, status: Status): ActionDefinition<Pawn> {
  const definition: ActionDefinition<Pawn> = {
    tag,
    status,
    autoStart: true,
    grants: status.grants,
    blockedBy: status.blockedBy,
    start(context) {
      context.action.durationTicks = status.duration > 0 ? toIntervalTicks(status.duration) : 0;
      refreshBuffs(context, status);
    },
    stop: (context) => refreshBuffs(context, status),
  };
  if (status.duration > 0 || status.period > 0) {
    definition.tick = (context) => {
      if (status.period > 0) callPeriodically(context, status);
      stopIfExpired(context);
    };
    definition.nextTick = (context) => nextCallTick(context, status);
  }
  if (status.reflect > 0) definition.onAttributeChanged = (context, change) => reflect(context, change, status.reflect);
  return definition;
}
