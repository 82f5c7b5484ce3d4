/** Colours are `#rrggbb`. These are the materials that every picture shares. */
export const INK = '#33211f';
export const WHITE = '#ffffff';
export const CREAM = '#fff4d6';
export const SKIN = '#ffcfa0';
export const STEEL = '#c2cfdc';
export const IRON = '#7c8697';
export const GOLD = '#ffc83d';
export const WOOD = '#a86b38';
export const LEATHER = '#7d4a2b';
export const BONE = '#f3ead0';
export const RED = '#dc4437';
export const BLUE = '#3f80d6';
export const ORANGE = '#ff8a24';
export const YELLOW = '#ffe56b';
export const LIFE = '#7df08a';
export const CURSE = '#b45cf5';
export const SPARK = '#7fe0ff';

export function mix(from: string, to: string, fraction: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => parseInt(colour.slice(start, start + 2), 16);
    const value = Math.round(read(from) + (read(to) - read(from)) * fraction);
    return value.toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** Shadows are tinted purple and highlights cream, so that all the art looks warm. */
export function darker(colour: string, fraction = 0.24): string {
  return mix(colour, '#3a1c48', fraction);
}

export function lighter(colour: string, fraction = 0.3): string {
  return mix(colour, '#fffbe0', fraction);
}
