import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { toTicks } from '@holdline/shared/rules/time';
import { NOT_PLAYING, SAMPLE_LENGTH } from '@holdline/shared/state/history';
import { keepHealthOf, resourcesOf, scoreOf, seatsInPlay } from '../sim/commands/read.ts';
import type { World } from '../sim/world.ts';
import type { Lobby } from './snapshot.ts';

const FIRST_INTERVAL_TICKS = toTicks(5);
/** The samples are part of every save, so at this many the interval doubles. */
export const MAX_SAMPLES = 96;

function sampleOf(world: World): number[] {
  const playing = seatsInPlay(world);
  const seats = Array.from({ length: MAX_PLAYERS }, (_, seat) =>
    playing.includes(seat)
      ? [Math.round(scoreOf(world, seat).damage), Math.floor(resourcesOf(world, seat).credits)]
      : [NOT_PLAYING, NOT_PLAYING],
  );
  return [world.data.tick, keepHealthOf(world).homeHp, ...seats.flat()];
}

function intervalOf(history: number[]): number {
  const [first, second] = [history[0], history[SAMPLE_LENGTH]];
  return first === undefined || second === undefined ? FIRST_INTERVAL_TICKS : second - first;
}

function thinned(history: number[], intervalTicks: number): number[] {
  const tickAt = (index: number): number => history[index - (index % SAMPLE_LENGTH)] ?? 0;
  return history.filter((_, index) => tickAt(index) % intervalTicks === 0);
}

/** Takes a sample for the graphs if one is due. Call it as the battle starts, and after each of its steps. */
export function recordHistory(lobby: Lobby, world: World): void {
  const { tick, outcome } = world.data;
  const interval = intervalOf(lobby.history);
  if (outcome === null && tick % interval !== 0) return;
  lobby.history.push(...sampleOf(world));
  if (outcome === null && lobby.history.length >= MAX_SAMPLES * SAMPLE_LENGTH)
    lobby.history = thinned(lobby.history, 2 * interval);
}
