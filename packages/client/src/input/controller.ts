import type { Point, Rectangle, Spot } from '@holdline/shared/content/level';
import { lookup, type UnitClass } from '@holdline/shared/content/pack';
import { MAX_RARITY } from '@holdline/shared/content/rules';
import type { Battlefield } from '../battle/battlefield.ts';
import type { Forecast } from '../net/prediction-forecast.ts';
import type { Caster } from './caster.ts';
import { isSteered } from './device.ts';
import { device, SELECT, type Intent } from './intent.ts';
import type { Orders } from './orders.ts';
import { centreOf, clampTo, distanceBetween, enemiesOf, nearest, nextToward } from './targets.ts';

/** How near a pointer must come to a spot: this far on the map, or on the screen if that is further. */
const SNAP_MAP_PX = 44;
const SNAP_CLIENT_PX = 28;
/** The step of a direction key while aiming, when there are no spots to step between. */
const AIM_STEP_MAP_PX = 64;
const INJURED_SHARE = 0.4;

export function freeSpots(forecast: Forecast, kind?: Spot['kind']): Spot[] {
  const taken = forecast.takenSpots();
  return forecast.level.spots.filter((spot) => !taken.has(spot.id) && (kind ?? spot.kind) === spot.kind);
}

/** What pointing, confirming and cancelling mean, whichever device does them. */
export class Controller {
  /** The client pixels that the HUD leaves clear. */
  stage: Rectangle = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  /** Who was under the pointer at the last press. */
  private lastPicked: number | null = null;

  constructor(
    readonly field: Battlefield,
    readonly intent: Intent,
    readonly orders: Orders,
    readonly caster: Caster,
  ) {}

  get isPlayer(): boolean {
    return this.orders.forecast.seat !== null;
  }

  pointAt(point: Point, drawn = false): void {
    const tool = this.intent.tool.value;
    const inside = clampTo(this.orders.forecast.level.bounds, point);
    this.intent.pointer.value = { ...inside, drawn };
    this.intent.spot.value =
      tool.kind === 'place' ? this.spotNear(freeSpots(this.orders.forecast, tool.unitClass.type), point) : null;
  }

  /** Moves a drawn cursor, and the view with it if it would leave the stage. */
  moveCursor(point: Point): void {
    this.pointAt(point, true);
    const client = this.field.toClient(this.cursor());
    const inside = clampTo(this.stage, client);
    if (distanceBetween(client, inside) > 0) this.field.panBy(inside.x - client.x, inside.y - client.y);
  }

  cursor(): Point {
    return this.intent.pointer.value ?? centreOf(this.orders.forecast.level.bounds);
  }

  /** A direction key: on to the next spot that the tool can use. */
  stepCursor(direction: Point): void {
    const { forecast } = this.orders;
    const tool = this.intent.tool.value;
    const from = this.cursor();
    if (tool.kind === 'aim' || tool.kind === 'ping' || this.intent.charge.value) {
      return this.moveCursor({ x: from.x + direction.x * AIM_STEP_MAP_PX, y: from.y + direction.y * AIM_STEP_MAP_PX });
    }
    const spots = tool.kind === 'place' ? freeSpots(forecast, tool.unitClass.type) : forecast.level.spots;
    this.moveCursor(nextToward(spots, from, direction) ?? from);
  }

  /** A click, a tap or the confirm button. */
  confirm(): void {
    const tool = this.intent.tool.value;
    const spot = this.intent.spot.value;
    if (tool.kind === 'aim') this.caster.start(tool.power);
    else if (tool.kind === 'ping') this.ping();
    else if (tool.kind === 'place' && spot) this.place(tool.unitClass, spot);
    else if (tool.kind === 'place') this.explainMiss(tool.unitClass);
    else if (this.intent.pointer.value) this.selectAtCursor();
    // With nothing pointed at yet, the first press brings the cursor out.
    else this.moveCursor(nearest(this.orders.forecast.level.spots, this.cursor()) ?? this.cursor());
  }

  /** Drops the charge, else the tool, else the selection. Returns false if there was none of them. */
  cancel(): boolean {
    if (this.caster.abandon()) return true;
    if (this.intent.tool.value.kind !== 'select') this.intent.tool.value = SELECT;
    else if (this.intent.selected.value !== null) this.intent.selected.value = null;
    else return false;
    return true;
  }

  /** Takes up a class, or puts it down again. With a spot's menu open, it places the class there. */
  chooseClass(unitClass: UnitClass): void {
    const tool = this.intent.tool.value;
    if (tool.kind === 'build' && tool.spot.kind === unitClass.type) return this.place(unitClass, tool.spot);
    if (tool.kind === 'place' && tool.unitClass === unitClass) this.cancel();
    else this.takeUp(unitClass);
  }

  takeUp(unitClass: UnitClass): void {
    this.intent.selected.value = null;
    this.intent.tool.value = { kind: 'place', unitClass };
    const pointer = this.intent.pointer.value;
    if (isSteered()) {
      this.moveCursor(nearest(freeSpots(this.orders.forecast, unitClass.type), this.cursor()) ?? this.cursor());
    } else if (device.value === 'touch') {
      // A finger points at nothing between taps.
      this.intent.pointer.value = this.intent.spot.value = null;
    } else if (pointer) this.pointAt(pointer);
  }

  cycleClass(step: 1 | -1): void {
    const classes = Object.values(this.orders.feed.pack.classes);
    const tool = this.intent.tool.value;
    const index = tool.kind === 'place' ? classes.indexOf(tool.unitClass) + step : Math.min(step, 0);
    const unitClass = classes.at(index % classes.length);
    if (unitClass) this.takeUp(unitClass);
  }

  stepRarity(step: 1 | -1): void {
    this.intent.rarity.value = Math.min(Math.max(this.intent.rarity.value + step, 1), MAX_RARITY);
  }

  selectNextUnit(): void {
    const units = this.isPlayer ? this.orders.forecast.ownUnits() : this.orders.forecast.defenders();
    const unit = units[(units.findIndex(({ id }) => id === this.intent.selected.value) + 1) % units.length];
    if (!unit) return;
    this.select(unit.id);
    if (this.intent.pointer.value?.drawn) this.moveCursor(unit);
  }

  select(id: number | null): void {
    this.intent.tool.value = SELECT;
    this.intent.selected.value = id;
  }

  command(kind: 'skill' | 'upgrade' | 'retreat'): void {
    const { forecast } = this.orders;
    const unit = forecast.entity(this.intent.selected.value);
    if (unit?.kind !== 'defender') return this.orders.explain('no_unit_selected');
    const skill = lookup(forecast.feed.pack.skills, forecast.classOf(unit).skill ?? '');
    if (kind === 'skill' && (skill?.passive ?? true)) return this.orders.explain('passive_skill');
    if (this.orders.give({ kind, unit: unit.id }) && kind === 'retreat') this.select(null);
  }

  ping(): void {
    const { x, y } = this.cursor();
    this.orders.ask('ping', { x: Math.round(x), y: Math.round(y) });
    if (this.intent.tool.value.kind === 'ping') this.cancel();
  }

  place(unitClass: UnitClass, spot: Spot): void {
    const health = this.intent.injured.value ? INJURED_SHARE : undefined;
    const order = { class: unitClass.id, spot: spot.id, rarity: this.intent.rarity.value, health };
    if (this.orders.give({ kind: 'place', ...order })) this.intent.tool.value = SELECT;
  }

  private spotNear<Target extends Point>(targets: readonly Target[], point: Point): Target | null {
    const mapPxPerClientPx = distanceBetween(this.field.toMap({ x: 0, y: 0 }), this.field.toMap({ x: 1, y: 0 }));
    return nearest(targets, point, Math.max(SNAP_MAP_PX, SNAP_CLIENT_PX * mapPxPerClientPx));
  }

  private explainMiss(unitClass: UnitClass): void {
    const spot = this.spotNear(this.orders.forecast.level.spots, this.cursor());
    if (!spot) return this.orders.explain('no_spot_here');
    this.orders.explain(spot.kind === unitClass.type ? 'spot_taken' : 'wrong_spot');
  }

  private selectAtCursor(): void {
    const { forecast } = this.orders;
    const point = this.cursor();
    const drawn = forecast.entity(this.field.entityAt(point));
    if (drawn?.kind === 'defender') return this.selectInBrawl(drawn.id, drawn.id);
    const enemies = enemiesOf(forecast);
    const spot = this.spotNear(forecast.level.spots, point);
    const enemy = enemies.find(({ id }) => id === drawn?.id) ?? (spot ? null : this.spotNear(enemies, point));
    // Where an enemy is drawn across a spot, the nearer of the two is meant.
    if (!spot || (enemy && nearest<Point>([spot, enemy], point) === enemy)) {
      return enemy ? this.selectInBrawl(enemy.id, enemy.blocker) : this.select(null);
    }
    const holder = forecast.defenders().find((unit) => unit.spot === spot.id);
    if (holder) this.selectInBrawl(holder.id, holder.id);
    else if (this.isPlayer && !forecast.takenSpots().has(spot.id)) this.openSpot(spot);
    else this.select(null);
  }

  /** A blocker and those that it holds stand in a heap, so pressing the same place again goes on to the next. */
  private selectInBrawl(id: number, blocker: number): void {
    const held = enemiesOf(this.orders.forecast).filter((enemy) => enemy.blocker === blocker);
    const heap = this.orders.forecast.entity(blocker) ? [blocker, ...held.map((enemy) => enemy.id)] : [];
    const at = heap.indexOf(this.intent.selected.value ?? NaN);
    const isAgain = at >= 0 && this.lastPicked === id;
    this.lastPicked = id;
    this.select(isAgain ? (heap[(at + 1) % heap.length] ?? id) : id);
  }

  private openSpot(spot: Spot): void {
    const unitClass = Object.values(this.orders.feed.pack.classes).find(({ type }) => type === spot.kind);
    if (!unitClass) return;
    // A drawn cursor can't reach the cards, so it takes up a class that fits.
    if (isSteered()) return this.takeUp(unitClass);
    this.intent.selected.value = null;
    this.intent.tool.value = { kind: 'build', spot, unitClass: null };
  }
}
