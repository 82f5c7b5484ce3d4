import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A world, or anything else that keeps a generator's state in the same place. */
export interface Chance {
  readonly data: { random: number[] };
}

export function seedRandom(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  // Small seeds give nearly the same first numbers; a jump spreads them.
  generator.jump();
  return [...generator.getState()];
}

/** A generator that depends on these numbers alone, and so not on what was drawn before. */
export function chanceFrom(...numbers: number[]): Chance {
  const digest = createHash('sha256').update(numbers.join()).digest();
  return { data: { random: [0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)) } };
}

/** A whole number from 0 to `count` - 1. */
export function randomIndex(world: Chance, count: number): number {
  if (count <= 1) return 0;
  const generator = xoroshiro128plusFromState(world.data.random);
  const index = uniformInt(generator, 0, count - 1);
  world.data.random = [...generator.getState()];
  return index;
}

const SHARE_STEPS = 2 ** 30;

/** From 0 up to, but not including, 1. */
export function randomShare(world: Chance): number {
  return randomIndex(world, SHARE_STEPS) / SHARE_STEPS;
}

export function pickRandom<Item>(world: Chance, items: readonly Item[]): Item {
  return items[randomIndex(world, items.length)] as Item;
}

export function shuffled<Item>(world: Chance, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomIndex(world, last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}
