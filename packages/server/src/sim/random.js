import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
export function seedRandom(seed) {
    const generator = xoroshiro128plus(seed);
    // Small seeds give nearly the same first numbers; a jump spreads them.
    generator.jump();
    return [...generator.getState()];
}
/** A whole number from 0 to `count` - 1, from the world's one generator. */
export function randomIndex(world, count) {
    if (count <= 1)
        return 0;
    const generator = xoroshiro128plusFromState(world.data.random);
    const index = uniformInt(generator, 0, count - 1);
    world.data.random = [...generator.getState()];
    return index;
}
export function pickRandom(world, items) {
    return items[randomIndex(world, items.length)];
}
export function shuffled(world, items) {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
        const other = randomIndex(world, last + 1);
        [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
}
