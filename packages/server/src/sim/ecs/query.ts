import type { ComponentName, Entity, With } from '../entity.ts';

/** A list of components. It matches each entity that has all of them, and such an entity has the type `Item`. */
export class Query<Item extends Entity = Entity> {
  /** There is one object for each list, since a world keeps an index for each query that it has seen. */
  private static readonly known = new Map<string, Query>();

  private constructor(private readonly components: readonly ComponentName[]) {}

  static of<Item extends Entity>(components: readonly ComponentName[]): Query<Item> {
    const key = components.toSorted().join();
    if (!Query.known.has(key)) Query.known.set(key, new Query(components));
    return Query.known.get(key) as Query<Item>;
  }

  /** A narrower query. */
  with<Name extends ComponentName>(...more: Name[]): Query<Item & With<Name>> {
    return Query.of([...this.components, ...more]);
  }

  names(component: ComponentName): boolean {
    return this.components.includes(component);
  }

  matches(entity: Entity): entity is Item {
    for (const name of this.components) if (entity[name] === undefined) return false;
    return true;
  }
}

export function query<Name extends ComponentName = never>(...components: Name[]): Query<With<Name>> {
  return Query.of(components);
}

/** The type of the entities that a query matches. */
export type EntityOf<Of> = Of extends Query<infer Item> ? Item : never;
