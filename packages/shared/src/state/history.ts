import { MAX_PLAYERS } from '../content/rules.ts';

/**
 * A battle's course is a flat list of samples, each of this many numbers: a tick, the keep's HP, and for each seat the
 * damage so far and the credits in hand.
 */
export const SAMPLE_LENGTH: number = 2 + 2 * MAX_PLAYERS;

/** Stands in a sample for a seat that is not in the battle. */
export const NOT_PLAYING = -1;

export interface SeatHistory {
  seat: number;
  name: string;
  /** One for each tick. Null while the seat was not in the battle. */
  damage: (number | null)[];
  credits: (number | null)[];
}

export interface History {
  /** Rising. The lists below have a value for each. */
  ticks: number[];
  homeHp: number[];
  players: SeatHistory[];
}

/** Takes `state.history` apart, for these players. */
export function readHistory(samples: Iterable<number>, players: Iterable<{ seat: number; name: string }>): History {
  const numbers = [...samples];
  const column = (offset: number): number[] => numbers.filter((_, index) => index % SAMPLE_LENGTH === offset);
  const whilePlaying = (offset: number): (number | null)[] =>
    column(offset).map((value) => (value === NOT_PLAYING ? null : value));
  return {
    ticks: column(0),
    homeHp: column(1),
    players: [...players]
      .sort((a, b) => a.seat - b.seat)
      .map(({ seat, name }) => ({
        seat,
        name,
        damage: whilePlaying(2 + 2 * seat),
        credits: whilePlaying(3 + 2 * seat),
      })),
  };
}
