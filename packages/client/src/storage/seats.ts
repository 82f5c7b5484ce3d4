import type { LocalText } from '@holdline/shared/content/text';
import type { MatchResult } from '@holdline/shared/protocol/http';
import { batch, computed } from '@preact/signals';
import { runGoesOn, type RunStage } from './progress.ts';
import { stored } from './stored.ts';

/** Above this many, finished matches are dropped first. */
export const MAX_SEATS = 100;

/** A seat that this browser holds, and what the home page says about its match. */
interface SavedSeat {
  code: string;
  token: string;
  levelName: LocalText;
  /** Null in the lobby. */
  wave: number | null;
  /** The token is kept after the end, since it leads to the party's next match. */
  ended: boolean;
}

/** Optional details of a seat's match. */
interface MatchDetails extends Partial<Pick<MatchResult, 'mode' | 'difficulty' | 'endedAt' | 'rematch'>> {
  /** Milliseconds since 1970, by this device's clock. */
  playedAt?: number;
  /** The teammates. It includes the player too if the match ended while they were away. */
  party?: { name: string; bot: boolean }[];
  outcome?: Pick<MatchResult, 'outcome' | 'homeHp' | 'homeHpMax'>;
  /** True for a rematch that this browser hasn't joined yet, so its level is unknown. */
  unseen?: boolean;
}

/** More details. They have a key of their own, because a released key keeps its shape. */
interface MatchExtras {
  run?: RunStage;
  /** Whether it met its level's challenge, if there was one. */
  challenge?: boolean;
  /** The pack's id on the server. Absent or `DEFAULT_PACK_ID` for the default pack. */
  packId?: string;
}

export type OwnMatch = SavedSeat & MatchDetails & MatchExtras;

function isSeat(seat: Partial<SavedSeat> | null): boolean {
  return typeof seat?.code === 'string' && typeof seat.token === 'string' && Boolean(seat.levelName);
}

/** The most recent seat comes first. */
const seats = stored<SavedSeat[]>('seats', [], { accepts: (found) => found.every(isSeat) });
/** Keyed by match code. */
const details = stored<Record<string, MatchDetails>>('matchNotes', {});
const extras = stored<Record<string, MatchExtras>>('matchExtras', {});

export const ownMatches = computed(() =>
  seats.value.map((seat): OwnMatch => ({ ...details.value[seat.code], ...extras.value[seat.code], ...seat })),
);
export const unfinishedMatches = computed(() => ownMatches.value.filter((match) => !match.ended));

/** A run is listed once, under the latest of its stages that this browser had a seat in. */
export const finishedMatches = computed(() => {
  const seated = new Set(ownMatches.value.filter(({ ended, unseen }) => !ended || !unseen).map(({ code }) => code));
  return ownMatches.value.filter(
    ({ ended, unseen, run, outcome, rematch = '' }) =>
      ended && !unseen && !(runGoesOn(run, outcome?.outcome) && seated.has(rematch)),
  );
});

export function ownMatch(code: string): OwnMatch | undefined {
  return ownMatches.peek().find((match) => match.code === code);
}

export function tokenFor(code: string): string | null {
  return ownMatch(code)?.token ?? null;
}

function store(matches: OwnMatch[]): void {
  const byPriority = [...matches].sort((a, b) => Number(a.ended) - Number(b.ended));
  const kept = new Set(byPriority.slice(0, MAX_SEATS));
  const parts = matches
    .filter((match) => kept.has(match))
    .map(({ code, token, levelName, wave, ended, run, challenge, packId, ...rest }) => ({
      seat: { code, token, levelName, wave, ended },
      rest,
      extra: { run, challenge, packId },
    }));
  batch(() => {
    seats.value = parts.map(({ seat }) => seat);
    details.value = Object.fromEntries(parts.map(({ seat, rest }) => [seat.code, rest]));
    extras.value = Object.fromEntries(parts.map(({ seat, extra }) => [seat.code, extra]));
  });
}

function allBut(code: string): OwnMatch[] {
  return ownMatches.peek().filter((match) => match.code !== code);
}

/** Merges the match with its stored entry, and moves it to the front. */
export function rememberSeat(match: OwnMatch): void {
  store([{ ...ownMatch(match.code), ...match }, ...allBut(match.code)]);
}

/** Updates a match without changing its place in the list. */
export function updateSeat(code: string, changes: Partial<OwnMatch>): void {
  store(ownMatches.peek().map((match) => (match.code === code ? { ...match, ...changes } : match)));
}

export function forgetSeat(code: string): void {
  store(allBut(code));
}
