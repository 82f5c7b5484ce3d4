import type { Point, Rectangle } from '@holdline/shared/content/level';
import { clampTo, distanceBetween } from '@holdline/shared/rules/geometry';
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Battlefield } from '../battle/battlefield.ts';
import type { InputState } from './input-state.ts';
import type { OrderSender } from './order-sender.ts';
import { centreOf, mapPxPerClientPx } from './targets.ts';

/** Following zooms in until the clear area's longer side shows at most this much of the map. */
const FOLLOWED_MAP_PX = 800;
/** The camera stops at the whole map, whatever the factor. */
const WHOLE_MAP = 0.01;
/** A hero nearer than this to the edge of the clear area counts as out of sight, in client pixels. */
const EDGE_PX = 24;

/** Finds the player's hero, and keeps the view on it. A match begins on the whole map, where the spots are. */
export class HeroView {
  readonly following = signal<'off' | 'on' | 'suspended'>('off');

  constructor(
    private readonly field: Battlefield,
    private readonly inputState: InputState,
    private readonly orders: OrderSender,
    private readonly stage: ReadonlySignal<Rectangle>,
  ) {}

  /** Where the hero's feet are drawn. */
  position(): Point | null {
    const hero = this.orders.predicted.hero();
    return hero ? this.field.positionOf(hero.id) : null;
  }

  /** Brings the hero into view. */
  find(): void {
    this.resume();
    const { x, y, width, height } = this.stage.value;
    const inner = { x: x + EDGE_PX, y: y + EDGE_PX, width: width - 2 * EDGE_PX, height: height - 2 * EDGE_PX };
    const client = this.clientPosition();
    if (distanceBetween(client, clampTo(inner, client)) > 0) this.centre();
  }

  /** Zooms in on the hero and follows it, or goes back to the whole map. */
  toggle(): void {
    const stage = this.stage.value;
    this.following.value = this.following.value === 'on' ? 'off' : 'on';
    if (this.following.value === 'off') return this.field.zoomAt(centreOf(stage), WHOLE_MAP);
    const shownPx = Math.max(stage.width, stage.height) * mapPxPerClientPx(this.field);
    this.field.zoomAt(this.clientPosition(), Math.max(shownPx / FOLLOWED_MAP_PX, 1));
    this.centre();
  }

  /** Leaves the view to the player, until they next find or send the hero. */
  suspend(): void {
    if (this.following.value === 'on') this.following.value = 'suspended';
  }

  resume(): void {
    if (this.following.value === 'suspended') this.following.value = 'on';
  }

  /** The entity that the view should follow now. The map holds still while the player picks a place on it. */
  followed(): number | null {
    const { tool, draggingHero } = this.inputState;
    const isPicking = draggingHero.value || (tool.value.kind !== 'select' && tool.value.kind !== 'move');
    return this.following.value === 'on' && !isPicking ? (this.orders.predicted.hero()?.id ?? null) : null;
  }

  private clientPosition(): Point {
    const position = this.position();
    return position ? this.field.toClient(position) : centreOf(this.stage.value);
  }

  private centre(): void {
    const [from, to] = [this.clientPosition(), centreOf(this.stage.value)];
    this.field.panBy(to.x - from.x, to.y - from.y);
  }
}
