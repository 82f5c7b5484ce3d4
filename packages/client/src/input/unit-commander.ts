import { lookup, type UnitClass } from '@holdline/shared/content/pack';
import { PRIORITIES, type Priority } from '@holdline/shared/content/steps';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { isPlaced, takesPriority } from '../prediction/unit-options.ts';
import type { InputState } from './input-state.ts';
import type { OrderSender } from './order-sender.ts';

/** Gives orders to the selected unit. */
export class UnitCommander {
  constructor(
    private readonly inputState: InputState,
    private readonly orders: OrderSender,
  ) {}

  /** Whether the selected unit is the player's and has this command at all, affordable or not. */
  offers(kind: 'retreat' | 'promote' | 'priority'): boolean {
    const { predicted } = this.orders;
    const unit = this.selected();
    if (!unit || unit.owner !== predicted.seat) return false;
    if (kind === 'priority') return takesPriority(predicted.feed.pack, predicted.classOf(unit));
    return kind === 'promote' ? predicted.promotionsFor(unit).length > 0 : isPlaced(unit);
  }

  /** Whether the selected unit has a skill that can be triggered. */
  hasSkill(): boolean {
    const { predicted } = this.orders;
    const unit = this.selected();
    return lookup(predicted.feed.pack.skills, (unit && predicted.classOf(unit).skill) ?? '')?.passive === false;
  }

  /** Tells the player why the command isn't offered. */
  explainMissing(kind: 'promote' | 'priority'): void {
    const unit = this.selected();
    if (!unit) return this.orders.showRefusal('no_unit_selected');
    if (unit.owner !== this.orders.predicted.seat) return this.orders.showRefusal('not_owner');
    if (kind === 'promote' && unit === this.orders.predicted.hero()) return this.orders.showRefusal('hero_promote');
    this.orders.showRefusal(kind === 'promote' && !isPlaced(unit) ? 'summoned' : `no_${kind}`);
  }

  command(kind: 'skill' | 'upgrade' | 'retreat'): void {
    const { predicted } = this.orders;
    const { rules } = predicted.feed.pack;
    const unit = this.selected();
    if (!unit) return this.orders.showRefusal('no_unit_selected');
    if (kind === 'skill' && !this.hasSkill()) return this.orders.showRefusal('passive_skill');
    if (kind !== 'skill' && unit.owner !== predicted.seat) return this.orders.showRefusal('not_owner');
    if (kind !== 'skill' && unit === predicted.hero()) return this.orders.showRefusal(`hero_${kind}`);
    if (kind !== 'skill' && !isPlaced(unit)) return this.orders.showRefusal('summoned');
    // Upgrade never turns into Promote, so that one press too many buys nothing.
    if (kind === 'upgrade' && predicted.unitLevel(unit) >= rules.maxLevel && this.offers('promote'))
      return this.orders.showRefusal('promote_instead');
    if (this.orders.send({ kind, unit: unit.id }) && kind === 'retreat') this.inputState.selected.value = null;
  }

  toggleAutoSkill(): void {
    const unit = this.selected();
    if (!unit) return this.orders.showRefusal('no_unit_selected');
    if (!this.hasSkill()) return this.orders.showRefusal('passive_skill');
    void this.orders.send({ kind: 'auto', unit: unit.id, auto: !this.orders.predicted.hasAutoSkill(unit) });
  }

  /** Returns whether the order was sent. */
  promote({ id }: UnitClass): boolean {
    const unit = this.selected();
    return unit !== undefined && this.orders.send({ kind: 'promote', unit: unit.id, class: id }) !== null;
  }

  /** Returns false if the order was refused before it was sent. */
  setPriority(priority: Priority): boolean {
    const unit = this.selected();
    if (!unit) return false;
    if (this.orders.predicted.priorityOf(unit) === priority) return true;
    return this.orders.send({ kind: 'priority', unit: unit.id, priority }) !== null;
  }

  cyclePriority(): void {
    const unit = this.selected();
    if (unit) this.setPriority(PRIORITIES[PRIORITIES.indexOf(this.orders.predicted.priorityOf(unit)) + 1] ?? 'nearest');
  }

  private selected(): EntityState | undefined {
    const entity = this.orders.predicted.entity(this.inputState.selected.value);
    return entity?.kind === 'defender' ? entity : undefined;
  }
}
