import type { Entity } from '../entity.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';
import { EntityList } from './entity-list.ts';
import type { Observer, Part } from './entity-store.ts';
import { NEVER, NEXT_TICK, type SleepingQuery } from './sleeping.ts';

/** The wake tick of an entity during its visit. A write replaces it with `NEXT_TICK`. */
const VISITING = -1;
/** The wake tick of an entity that the query doesn't match. */
const UNMATCHED = NEVER + 1;

/** These decide where an entity will be, and whether it can be attacked. */
const FOLLOWED_PARTS: readonly Part[] = ['position', 'walker', 'tags', 'blockable', 'blocker'];

/** The ids of the entities that are waiting for one thing to change. */
export type Sleepers = Set<number>;

/**
 * Knows when each entity next has work in each sleeping query, and wakes it when it is written to.
 * It isn't saved: in a restored world, every entity starts awake.
 */
export class Scheduler implements Observer<Entity> {
  /** Turn it off before the first tick, to compare results or speed. */
  allowsSleep = true;
  private readonly all = new EntityList<Entity>();
  /** For each sleeping query, a tick for each of `all`. */
  private readonly wakeTicks: number[][] = [];
  private readonly queries: SleepingQuery<Entity>[] = [];
  /** For an entity, those who are waiting for one of its `FOLLOWED_PARTS` to change. */
  private readonly followers = new Map<Entity, Sleepers>();

  add(entity: Entity): void {
    const index = this.all.indexFrom(entity.id);
    this.all.add(entity);
    for (const sleeping of this.queries) this.wakeTicksFor(sleeping).splice(index, 0, firstWakeTick(sleeping, entity));
  }

  delete(entity: Entity): void {
    const index = this.all.indexFrom(entity.id);
    this.all.delete(entity);
    for (const ticks of this.wakeTicks) ticks.splice(index, 1);
    this.wakeFollowersOf(entity);
  }

  changed(entity: Entity, part: Part): void {
    this.wake(entity.id);
    if (part !== null && FOLLOWED_PARTS.includes(part)) this.wakeFollowersOf(entity);
  }

  waitForMotion(sleeper: Entity, other: Entity): void {
    let sleepers = this.followers.get(other);
    if (!sleepers) this.followers.set(other, (sleepers = new Set()));
    this.waitIn(sleepers, sleeper);
  }

  waitIn(sleepers: Sleepers, entity: Entity): void {
    // Those that leave play stay in the set, so it must be emptied now and then. Waking early is harmless.
    if (sleepers.size > 2 * this.all.items.length) this.wakeAll(sleepers);
    sleepers.add(entity.id);
  }

  wakeAll(sleepers: Sleepers): void {
    if (sleepers.size === 0) return;
    for (const id of sleepers) this.wake(id);
    sleepers.clear();
  }

  /** The entities that match and are awake, in id order. Each may fall asleep when the loop moves on from it. */
  *awake<Item extends Entity>(world: World, sleeping: SleepingQuery<Item>): Iterable<Item> {
    const { items } = this.all;
    const ticks = this.wakeTicksFor(sleeping);
    const { tick } = world.data;
    for (let index = firstDue(ticks, 0, tick); index < items.length;) {
      const entity = items[index] as Item;
      world.budget.spend(Work.found);
      ticks[index] = VISITING;
      yield entity;
      const isUnchanged = items[index] === entity && ticks[index] === VISITING;
      if (isUnchanged) ticks[index] = Math.min(sleeping.nextWorkTick(entity, world), NEVER) | 0;
      index = firstDue(ticks, this.all.indexAfter(entity, index), tick);
    }
  }

  private wakeTicksFor(sleeping: SleepingQuery<Entity>): number[] {
    if (!this.queries.includes(sleeping)) {
      this.queries.push(sleeping);
      this.wakeTicks.push(this.all.items.map((entity) => firstWakeTick(sleeping, entity)));
    }
    return this.wakeTicks[this.queries.indexOf(sleeping)] as number[];
  }

  /** For an id that has left play this wakes the next entity instead, which is harmless. */
  private wake(id: number): void {
    const index = this.all.indexFrom(id);
    if (index === this.all.items.length) return;
    for (const ticks of this.wakeTicks) if (ticks[index] !== UNMATCHED) ticks[index] = NEXT_TICK;
  }

  private wakeFollowersOf(entity: Entity): void {
    const sleepers = this.followers.get(entity);
    if (sleepers) this.wakeAll(sleepers);
    this.followers.delete(entity);
  }
}

function firstWakeTick({ query }: SleepingQuery<Entity>, entity: Entity): number {
  return query.matches(entity) ? NEXT_TICK : UNMATCHED;
}

function firstDue(wakeTicks: readonly number[], from: number, tick: number): number {
  let index = from;
  while (index < wakeTicks.length && (wakeTicks[index] as number) > tick) index++;
  return index;
}
