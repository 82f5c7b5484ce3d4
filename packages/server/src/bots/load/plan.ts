import type { Difficulty } from '@holdline/shared/content/rules';
import type { Sample } from './sample.ts';

export interface Target {
  /** Ends in a slash. */
  url: string;
  password?: string;
  operatorKey?: string;
}

/** What every room of a load test is like. */
export interface Plan extends Target {
  players: number;
  spectators: number;
  /** Rooms take the pack's levels in turn, if absent. */
  level?: number;
  difficulty: Difficulty;
  /** The mean seconds between one client's drops; none if absent. */
  churn?: number;
  bot?: string;
}

/** What a worker is told after its plan. */
export type Order = { type: 'open'; level: number } | { type: 'report' | 'stop' };

/** A worker's answer to `report`: what it has now, and what happened since its last answer. */
export interface WorkerReport {
  rooms: number;
  clients: number;
  /** The share of the time that its one thread was at work. */
  busy: number;
  sample: Sample;
}
