import { StateTag } from '@holdline/shared/rules/tags';
import type { Components } from '../components.ts';
import type { ComponentName, Entity, Removal, With, Writable } from '../entity.ts';
import { Work, type WorkBudget } from '../work-budget.ts';
import { EntityList } from './entity-list.ts';
import type { Query } from './query.ts';

/** What was written: a component, the tags, or null for its seat, attributes or actions. */
export type Part = ComponentName | 'tags' | null;

/** Follows the entities that match a query. Lists, grids, the scheduler and replication are all observers. */
export interface Observer<Item extends Entity> {
  add(entity: Item): void;
  delete(entity: Item): void;
  changed?(entity: Item, part: Part): void;
}

/** A world's entities. They are read-only, and every write goes through here, so that observers see it. */
export class EntityStore {
  /** Those that have left play and are still in the data. */
  readonly removed: Entity[];
  private readonly lists = new Map<Query, EntityList<Entity>>();
  private readonly subscriptions: { query: Query; observer: Observer<Entity> }[] = [];
  /** For each entity in play, the observers whose query it matches. */
  private readonly observers = new Map<Entity, Observer<Entity>[]>();

  /** `all` is the list in the world's data, which the store keeps up to date. */
  constructor(
    private readonly all: Entity[],
    private readonly budget: WorkBudget,
  ) {
    this.removed = all.filter((entity) => entity.removal !== null);
    for (const entity of all) this.attach(entity);
  }

  /**
   * The entities in play that match, in id order. The loop's body may add, remove or change any entity: each is visited
   * once, if it matches when its turn comes.
   */
  query<Item extends Entity>(query: Query<Item>): Iterable<Item> {
    const list = this.listFor(query);
    this.budget.spend(Work.item * list.items.length);
    return list;
  }

  count(query: Query): number {
    return this.listFor(query).items.length;
  }

  /** The entity with this id, if it is in play and matches. */
  get<Item extends Entity>(query: Query<Item>, id: number): Item | undefined {
    return this.listFor(query).get(id);
  }

  /** Writes some fields of a component. Writing the values that it already has does nothing. */
  set<Name extends ComponentName>(
    entity: With<Name>,
    component: Name,
    fields: Partial<Components[Name] & object>,
  ): void {
    if (assignChanges(entity[component] as object, fields)) this.notify(entity, component);
  }

  /** Adds a component, or replaces it. */
  addComponent<Name extends ComponentName>(entity: Entity, component: Name, value: Components[Name]): void {
    this.detach(entity);
    Object.assign(entity, { [component]: value });
    this.attach(entity);
  }

  removeComponent(entity: Entity, component: ComponentName): void {
    this.detach(entity);
    Reflect.deleteProperty(entity, component);
    this.attach(entity);
  }

  /** Gives write access to the rest of an entity. Rules use `applyAttributeChange` and `actions/component.ts` instead. */
  edit(entity: Entity): Writable<Omit<Entity, ComponentName | 'id' | 'removal' | 'tags'>> {
    this.notify(entity, null);
    return entity;
  }

  setTags(entity: Entity, tags: readonly string[]): void {
    const isOnlyLock = isLockChange(entity.tags, tags);
    (entity as Writable<Entity>).tags = tags;
    this.notify(entity, isOnlyLock ? null : 'tags');
  }

  add(entity: Entity): void {
    this.all.push(entity);
    this.attach(entity);
  }

  /** Takes an entity out of play. For a pawn, call `removePawn`, which also applies the rules for leaving. */
  remove(entity: Entity, removal: Removal): void {
    this.detach(entity);
    if (entity.removal === null) this.removed.push(entity);
    Object.assign(entity, { removal });
  }

  /** Brings an entity that is still in the data back into play. */
  putBack(entity: Entity): void {
    this.removed.splice(this.removed.indexOf(entity), 1);
    Object.assign(entity, { removal: null });
    this.attach(entity);
  }

  /** Drops the removed entities from the data, but for those to `keep`, and returns them. */
  sweep(keep: (entity: Entity) => boolean = () => false): Entity[] {
    const dropped: Entity[] = [];
    for (const entity of this.removed.splice(0)) (keep(entity) ? this.removed : dropped).push(entity);
    for (const entity of dropped) this.all.splice(this.all.indexOf(entity), 1);
    return dropped;
  }

  /** Tells the observer of each entity that matches now, and of every change from now on. Observers aren't saved. */
  observe<Item extends Entity>(query: Query<Item>, observer: Observer<Item>): void {
    this.subscriptions.push({ query, observer });
    for (const [entity, observers] of this.observers) {
      if (!query.matches(entity)) continue;
      observers.push(observer);
      observer.add(entity);
    }
  }

  private listFor<Item extends Entity>(query: Query<Item>): EntityList<Item> {
    let list = this.lists.get(query) as EntityList<Item> | undefined;
    if (!list) {
      list = new EntityList();
      this.lists.set(query, list);
      this.observe(query, list);
    }
    return list;
  }

  private attach(entity: Entity): void {
    if (entity.removal !== null) return;
    const observers = this.subscriptions.filter(({ query }) => query.matches(entity)).map(({ observer }) => observer);
    this.observers.set(entity, observers);
    for (const observer of observers) observer.add(entity);
  }

  private detach(entity: Entity): void {
    for (const observer of this.observers.get(entity) ?? []) observer.delete(entity);
    this.observers.delete(entity);
  }

  private notify(entity: Entity, part: Part): void {
    for (const observer of this.observers.get(entity) ?? []) observer.changed?.(entity, part);
  }
}

/** `State.Locked` comes and goes with every swing, and concerns only its carrier, so others need not wake for it. */
function isLockChange(before: readonly string[], after: readonly string[]): boolean {
  const [shorter, longer] = before.length < after.length ? [before, after] : [after, before];
  return (
    longer.length === shorter.length + 1 &&
    longer.at(-1) === StateTag.Locked &&
    shorter.every((tag, at) => tag === longer[at])
  );
}

/** Returns whether any value was different. */
function assignChanges(target: object, fields: object): boolean {
  const [to, from] = [target, fields] as [Record<string, unknown>, Record<string, unknown>];
  let hasChanged = false;
  for (const key in from) {
    if (to[key] === from[key]) continue;
    to[key] = from[key];
    hasChanged = true;
  }
  return hasChanged;
}
