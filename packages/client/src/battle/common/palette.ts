import { seatStyle } from './seat-styles.ts';

export const Colour = {
  white: 0xffffff,
  black: 0x000000,
  ink: 0x241a2b,
  gold: 0xffd24a,
  life: 0x6fdc5a,
  danger: 0xff5547,
  hurt: 0xff9c8f,
  heal: 0xa4ff9a,
  fire: 0xff9a3c,
  magic: 0x9fdcff,
  arcane: 0xd49bff,
  resisted: 0xbdb2cc,
  shield: 0xbfeaff,
  sky: 0xc9f0ff,
  spell: 0xb45cff,
  dust: 0xe8dcc0,
} as const;

const seatColours = new Map<number, number>();

export function seatColour(seat: number): number {
  const colour = seatColours.get(seat) ?? parseInt(seatStyle(seat).colour.slice(1), 16);
  seatColours.set(seat, colour);
  return colour;
}
