import type { LocalText } from '@holdline/shared/content/text';
import { computed } from '@preact/signals';
import { stored } from '../stored.ts';

const MAX_SEATS = 30;

/** A seat that this browser holds, and what the home page says about its match. */
export interface SavedSeat {
  code: string;
  token: string;
  levelName: LocalText;
  /** Null in the lobby. */
  wave: number | null;
  /** The token is kept after the end, for a reload on the result screen. */
  ended: boolean;
}

function isSeat(seat: Partial<SavedSeat> | null): boolean {
  return typeof seat?.code === 'string' && typeof seat.token === 'string' && Boolean(seat.levelName);
}

/** The latest comes first. */
const seats = stored<SavedSeat[]>('seats', [], { accepts: (found) => found.every(isSeat) });

export const unfinishedSeats = computed(() => seats.value.filter((seat) => !seat.ended));

function allBut(code: string): SavedSeat[] {
  return seats.peek().filter((seat) => seat.code !== code);
}

export function tokenFor(code: string): string | null {
  return seats.peek().find((seat) => seat.code === code)?.token ?? null;
}

export function rememberSeat(seat: SavedSeat): void {
  seats.value = [seat, ...allBut(seat.code)].slice(0, MAX_SEATS);
}

export function forgetSeat(code: string): void {
  seats.value = allBut(code);
}
