import { Agenda } from './agenda.ts';
import { isPawn, type Commander, type Defender, type Enemy, type Entity, type Pawn } from './components.ts';
import type { Locator } from './locator.ts';
import { firstAtLeast } from './sorted.ts';

const RECENT_MASK = 63;

function drop(list: Entity[], entity: Entity): void {
  const index = list.indexOf(entity);
  if (index >= 0) list.splice(index, 1);
}

/**
 * Entities in id order, and the views that systems loop over. Lists only grow at the end during a tick, and a
 * component is a field of its entity, so no change made inside a loop can make it skip or repeat an entity.
 */
export class EntityStore {
  readonly pawns: Pawn[] = [];
  readonly defenders: Defender[] = [];
  readonly enemies: Enemy[] = [];
  readonly commanders: Commander[] = [];
  readonly agenda: Agenda;
  /** Searching these few numbers fetches less from memory than a map does. */
  private readonly ids: number[] = [];
  /** Those last asked for, by the low bits of their ids: most questions are about the same few targets. */
  private readonly recent = Array<Entity | undefined>(RECENT_MASK + 1).fill(undefined);
  private removed: Entity[];

  /** `all` is the world's own list, which the store keeps up to date. */
  constructor(
    readonly all: Entity[],
    private readonly locator: Locator,
  ) {
    this.agenda = new Agenda(this, locator);
    for (const entity of all) this.index(entity);
    this.removed = all.filter((entity) => entity.removal !== null);
  }

  add(entity: Entity): void {
    this.all.push(entity);
    this.index(entity);
  }

  /** Its place in `all`, or -1. */
  indexOf(id: number): number {
    const { ids } = this;
    const index = firstAtLeast(ids, id);
    return index < ids.length && ids[index] === id ? index : -1;
  }

  /** The defender or enemy with this id, if it is still in play. */
  pawn(id: number): Pawn | undefined {
    let entity = this.recent[id & RECENT_MASK];
    if (entity?.id !== id) {
      const index = this.indexOf(id);
      if (index < 0) return undefined;
      entity = this.recent[id & RECENT_MASK] = this.all[index] as Entity;
    }
    if (entity.removal !== null || !isPawn(entity)) return undefined;
    this.locator.locate(entity);
    return entity;
  }

  commander(seat: number): Commander | undefined {
    for (const commander of this.commanders) if (commander.seat === seat && !commander.removal) return commander;
    return undefined;
  }

  /** Takes an entity out of play. It stays in the lists until `sweep`. */
  markRemoved(entity: Entity, removal: NonNullable<Entity['removal']>): void {
    if (isPawn(entity)) this.locator.locate(entity);
    entity.removal = removal;
    this.removed.push(entity);
  }

  /** Lets go of those that have left play, and returns them. */
  sweep(): readonly Entity[] {
    const { removed } = this;
    if (removed.length > 0) this.removed = [];
    for (const entity of removed) {
      const index = this.indexOf(entity.id);
      this.all.splice(index, 1);
      this.ids.splice(index, 1);
      this.agenda.removed(index);
      for (const list of [this.pawns, this.defenders, this.enemies, this.commanders]) drop(list, entity);
    }
    return removed;
  }

  private index(entity: Entity): void {
    this.ids.push(entity.id);
    this.agenda.added();
    if (isPawn(entity)) this.pawns.push(entity);
    if (entity.kind === 'defender') this.defenders.push(entity);
    else if (entity.kind === 'enemy') this.enemies.push(entity);
    else if (entity.kind === 'commander') this.commanders.push(entity);
  }
}
