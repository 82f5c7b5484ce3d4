import type { Point, Spot } from '@holdline/shared/content/level';
import type { Controller } from './controller.ts';
import { usesVirtualCursor } from './device.ts';
import { enemiesOf, mapPxPerClientPx, nearest } from './targets.ts';

/** A pointer snaps to a spot within the larger of these two distances. */
const SNAP_MAP_PX = 44;
const SNAP_CLIENT_PX = 28;

/** Decides which figure or spot a press on the map means, and selects or opens it. */
export class Picker {
  /** The entity under the pointer at the last press. */
  private lastPicked: number | null = null;

  constructor(private readonly controller: Controller) {}

  spotNear<Target extends Point>(targets: readonly Target[], point: Point): Target | null {
    return nearest(targets, point, Math.max(SNAP_MAP_PX, SNAP_CLIENT_PX * mapPxPerClientPx(this.controller.field)));
  }

  selectAtCursor(): void {
    const { predicted } = this.controller.orders;
    const point = this.controller.cursor();
    if (this.controller.hero.isAt(point)) return this.pressHero();
    const drawn = predicted.entity(this.controller.field.entityAt(point));
    if (drawn?.kind === 'defender') return this.selectInGroup(drawn.id, drawn.id);
    const enemies = enemiesOf(predicted);
    const spot = this.spotNear(predicted.level.spots, point);
    const enemy = enemies.find(({ id }) => id === drawn?.id) ?? (spot ? null : this.spotNear(enemies, point));
    // If an enemy overlaps a spot, the one nearer to the pointer is picked.
    if (!spot || (enemy && nearest<Point>([spot, enemy], point) === enemy)) {
      return enemy ? this.selectInGroup(enemy.id, enemy.blocker) : this.controller.select(null);
    }
    this.selectSpot(spot);
  }

  /** The first press takes the hero in hand. The next reaches the spot that it hides, or its panel and its foes. */
  pressHero(): void {
    const { id = 0, isSelected } = this.controller.hero;
    const tool = this.controller.inputState.tool.value;
    const isAgain = tool.kind === 'move' ? !tool.sent : isSelected;
    const spot = nearest(this.controller.orders.predicted.level.spots, this.controller.cursor(), SNAP_MAP_PX);
    this.lastPicked = id;
    if (!isAgain) this.controller.hero.take();
    else if (spot) this.selectSpot(spot);
    else this.selectInGroup(id, id);
  }

  private selectSpot(spot: Spot): void {
    const { predicted } = this.controller.orders;
    const holder = predicted.defenders().find((unit) => unit.spot === spot.id);
    if (holder) this.selectInGroup(holder.id, holder.id);
    else if (this.controller.isPlayer && !predicted.takenSpots().has(spot.id)) this.openSpot(spot);
    else this.controller.select(null);
  }

  /** A blocker and the enemies that it holds overlap, so repeated presses on one place cycle through them. */
  private selectInGroup(id: number, blocker: number): void {
    const held = enemiesOf(this.controller.orders.predicted).filter((enemy) => enemy.blocker === blocker);
    const group = this.controller.orders.predicted.entity(blocker) ? [blocker, ...held.map((enemy) => enemy.id)] : [];
    const at = group.indexOf(this.controller.inputState.selected.value ?? NaN);
    const isAgain = at >= 0 && this.lastPicked === id;
    this.lastPicked = id;
    this.controller.select(isAgain ? (group[(at + 1) % group.length] ?? id) : id);
  }

  private openSpot(spot: Spot): void {
    const unitClass = this.controller.orders.predicted.roster.find(({ type }) => type === spot.kind);
    if (!unitClass) return;
    // The virtual cursor can't reach the cards, so the first class that fits the spot is picked.
    if (usesVirtualCursor()) return this.controller.pickClass(unitClass);
    this.controller.inputState.selected.value = null;
    this.controller.inputState.tool.value = { kind: 'build', spot, unitClass: null };
  }
}
