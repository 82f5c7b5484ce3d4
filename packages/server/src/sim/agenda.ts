import { isPawn, type Entity, type Pawn } from './components.ts';
import type { World } from './world.ts';

/** Woken since the last tick ended, perhaps after the system that must answer had passed it by. */
const DISTURBED = -1;

export const AT_ONCE = 0;
/** Small enough for the list of ticks to stay one of plain integers. */
export const NEVER = 2 ** 30 - 1;

type Visit<Item> = (world: World, item: Item) => void;

/** Where the value is in a sorted list, or where it would go. */
function firstAtLeast(sorted: readonly number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * When each entity next needs the systems' attention. Most spend most ticks waiting, and fetching one from memory
 * costs more than any rule does, so systems pass over those at rest without looking at them.
 * It isn't part of a snapshot: an entity that is woken early finds nothing to do, and rests again.
 */
export class Agenda {
  /** The greatest speed at which any enemy has walked, which bounds how soon one can come near. */
  topSpeed = 0;
  private readonly ids: number[] = [];
  private readonly entities: Entity[] = [];
  private readonly wakeTicks: number[] = [];
  /** Those that are awake in this tick, as indexes in order, and how far the running loop has come through them. */
  private readonly awake: number[] = [];
  private cursor = 0;

  add(entity: Entity): void {
    this.awake.push(this.ids.length);
    this.ids.push(entity.id);
    this.entities.push(entity);
    this.wakeTicks.push(DISTURBED);
  }

  /** Only between `settle` and `open`. */
  remove(entity: Entity): void {
    const index = firstAtLeast(this.ids, entity.id);
    for (const list of [this.ids, this.entities, this.wakeTicks]) list.splice(index, 1);
  }

  /** Wakes those whose time has come. */
  open(tick: number): void {
    const { wakeTicks, awake } = this;
    let count = 0;
    for (let index = 0; index < wakeTicks.length; index++)
      if ((wakeTicks[index] as number) <= tick) awake[count++] = index;
    while (awake.length > count) awake.pop();
  }

  /** It is visited for the rest of this tick, and all through the next. */
  wake(entity: Entity): void {
    const index = firstAtLeast(this.ids, entity.id);
    this.wakeTicks[index] = DISTURBED;
    const place = firstAtLeast(this.awake, index);
    if (this.awake[place] === index) return;
    this.awake.splice(place, 0, index);
    if (place <= this.cursor) this.cursor++;
  }

  /** In id order. One that a visit wakes or adds is visited too, if its turn hasn't passed. */
  eachAwake(world: World, visit: Visit<Entity>): void {
    for (this.cursor = 0; this.cursor < this.awake.length; this.cursor++) visit(world, this.current());
  }

  eachAwakePawn(world: World, visit: Visit<Pawn>): void {
    for (this.cursor = 0; this.cursor < this.awake.length; this.cursor++) {
      const entity = this.current();
      if (isPawn(entity)) visit(world, entity);
    }
  }

  /** Puts to rest those that have been through a whole tick undisturbed. */
  settle(world: World, wakeTickOf: (world: World, entity: Entity) => number): void {
    for (const index of this.awake) {
      const isDisturbed = this.wakeTicks[index] === DISTURBED;
      this.wakeTicks[index] = isDisturbed ? AT_ONCE : wakeTickOf(world, this.entities[index] as Entity) | 0;
    }
  }

  private current(): Entity {
    return this.entities[this.awake[this.cursor] as number] as Entity;
  }
}
