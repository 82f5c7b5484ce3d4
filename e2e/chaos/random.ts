import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded choices. Each party has its own, so that the order of faults doesn't depend on timing. */
export function seededRandom(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Small seeds give nearly the same first numbers.
  generator.jump();
  const between = (min: number, max: number) => uniformInt(generator, min, max);
  return {
    between,
    pick: (choices) => choices[between(0, choices.length - 1)],
    shuffled: (items) =>
      items
        .map((item) => [between(0, 2 ** 30), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
    fork: () => seededRandom(between(0, 2 ** 30)),
  };
}
