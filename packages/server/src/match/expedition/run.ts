import type { StageResult } from '@holdline/shared/protocol/http';
import { newScore } from '../../sim/commands/read.ts';
import type { Score } from '../../sim/components.ts';

export interface PlannedStage {
  level: number;
  /** An id in the pack's `boons`, or empty. */
  twist: string;
}

/** What the stages so far add up to. */
export interface Totals {
  ticks: number;
  kills: number;
  leaks: number;
  leaked: Record<string, number>;
  /** By seat index. */
  scores: Score[];
}

/**
 * An expedition. Each stage is a match of its own, whose lobby is the draft, and hands this on to the next. What belongs
 * to a player goes by seat index, and is kept for empty seats too, so that a latecomer is as strong as the rest.
 */
export interface Run {
  seed: number;
  /** The date of a daily run, or empty. */
  daily: string;
  plan: PlannedStage[];
  /** The stages before this one. */
  played: StageResult[];
  totals: Totals;
  /** The keep, as this stage begins. */
  homeHp: number;
  homeHpMax: number;
  boons: string[][];
  /** These two are empty once the draft is over. */
  offers: string[][];
  picks: string[];
}

export function stageOf({ plan, played }: Run): PlannedStage {
  return plan[played.length] as PlannedStage;
}

export function isLastStage({ plan, played }: Run): boolean {
  return played.length === plan.length - 1;
}

/** For a seat that changes hands. Its boons stay with it. */
export function forgetScore({ totals: { scores } }: Run, seat: number): void {
  if (scores[seat]) scores[seat] = newScore();
}

/** Whether it is past its first stage, so that its party has something to lose. */
export function isUnderWay(run: Run | null | undefined): boolean {
  return (run?.played.length ?? 0) > 0;
}
