import type { Entity } from '../entity.ts';

/** The entities that match one query, in id order. */
export class EntityList<Item extends Entity> implements Iterable<Item> {
  readonly items: Item[] = [];
  private readonly ids: number[] = [];

  get(id: number): Item | undefined {
    const index = this.indexFrom(id);
    return this.ids[index] === id ? this.items[index] : undefined;
  }

  add(entity: Item): void {
    const index = this.indexFrom(entity.id);
    this.ids.splice(index, 0, entity.id);
    this.items.splice(index, 0, entity);
  }

  delete(entity: Item): void {
    const index = this.indexFrom(entity.id);
    this.ids.splice(index, 1);
    this.items.splice(index, 1);
  }

  /** The index of the first entity whose id is at least this one. */
  indexFrom(id: number): number {
    let low = 0;
    for (let high = this.ids.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((this.ids[middle] as number) < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Where a loop goes on after this entity. The loop's body may have changed the list. */
  indexAfter(entity: Item, lastIndex: number): number {
    return this.items[lastIndex] === entity ? lastIndex + 1 : this.indexFrom(entity.id + 1);
  }

  [Symbol.iterator](): Iterator<Item> {
    let index = 0;
    let value: Item | undefined;
    return {
      next: () => {
        if (value) index = this.indexAfter(value, index);
        value = this.items[index];
        return { done: !value, value } as IteratorResult<Item>;
      },
    };
  }
}
