import type { ArraySchema } from '@colyseus/schema';
import type { MatchState } from '@holdline/shared/state/match-state';
import { stageOf, type Run } from '../expedition/run.ts';

function copyList<Item>(from: readonly Item[] = [], to: ArraySchema<Item>): void {
  if (from.length === to.length && from.every((item, index) => item === to[index])) return;
  to.clear();
  to.push(...from);
}

/** Call it after the seats are copied. */
export function replicateRun(run: Run | null, state: MatchState): void {
  if (!run && state.stage === 0) return;
  state.stage = run ? run.played.length + 1 : 0;
  state.twist = run ? stageOf(run).twist : '';
  state.daily = run?.daily ?? '';
  copyList(
    run?.plan.map(({ level }) => level),
    state.stageLevels,
  );
  for (const player of state.players.values()) {
    copyList(run?.boons[player.seat], player.boons);
    copyList(run?.offers[player.seat], player.offer);
    player.pick = run?.picks[player.seat] ?? '';
  }
}
