import type { Cell, Sheet } from '../draw/sheet.ts';
import { at, INK_WIDTH, inkWidth, type Svg } from '../draw/svg.ts';
import { beastSheet, type Beast } from '../rigs/beast.ts';

/** A beast that holds its place, and so has no walk. Rows: idle, attack, damage, death. */
export function guardSheet(beast: Beast, scale: number, cell: Cell): Sheet {
  const rows = beastSheet(beast).rows.slice(0, 4);
  const resize = (frame: Svg): Svg => at({ scale }, inkWidth(INK_WIDTH / Math.sqrt(scale), frame));
  return { cell, rows: rows.map((row) => row.map(resize)) };
}
