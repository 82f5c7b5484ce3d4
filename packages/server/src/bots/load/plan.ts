import type { Difficulty } from '@holdline/shared/content/rules';
import type { Target } from '../live/target.ts';
import type { WorkerSample } from './sample.ts';

/** The settings that all rooms of a load test share. */
export interface Plan extends Target {
  players: number;
  spectators: number;
  /** If this is absent, rooms take the pack's levels in turn. */
  level?: number;
  difficulty: Difficulty;
  /** The mean seconds between one client's drops. If this is absent, clients do not drop. */
  churn?: number;
  bot?: string;
}

/** What `WorkerPool` can call in a worker process. */
export interface WorkerApi {
  /** Must be called first. */
  start(plan: Plan): void;
  openRoom(level: number): void;
  report(): WorkerReport;
  /** Leaves every room, and exits. */
  stop(): Promise<void>;
}

/** A worker's answer to `report`: what it has now, and what happened since its last answer. */
export interface WorkerReport<Measured = WorkerSample> {
  rooms: number;
  clients: number;
  /** The share of the time that the worker's thread was working. */
  busy: number;
  sample: Measured;
}
