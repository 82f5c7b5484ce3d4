import { formatCount, LIMITS } from '../reading/limits.ts';
import { Unreadable } from '../reading/report.ts';

/** The cells of each layer, or of each chunk of an infinite map, as its tag states them. */
function* xmlCells(text: string): Generator<number> {
  const isInfinite = /<map\s[^<>]*\binfinite="1"/.test(text);
  for (const [tag] of text.matchAll(isInfinite ? /<chunk\s[^<>]*/g : /<layer\s[^<>]*/g))
    yield Number(/\swidth="(\d+)"/.exec(tag)?.[1] ?? 0) * Number(/\sheight="(\d+)"/.exec(tag)?.[1] ?? 0);
}

/** The cells of each list of tiles. Base64 is one string, which parses quickly at any size. */
function* jsonCells(text: string): Generator<number> {
  for (const [list] of text.matchAll(/"data"\s*:\s*\[[^\]]*/g)) yield list.split(',', LIMITS.tiles + 1).length;
}

/** Parsing millions of cells takes seconds, so a map that has too many is refused from its text. */
export function refuseTooManyTiles(text: string, isXml: boolean): void {
  let total = 0;
  for (const cells of isXml ? xmlCells(text) : jsonCells(text)) {
    total += cells;
    if (total > LIMITS.tiles)
      throw new Unreadable(
        `its layers, hidden ones included, take it past the limit of ${formatCount(LIMITS.tiles)} tiles. Make the map smaller, or delete layers.`,
      );
  }
}
