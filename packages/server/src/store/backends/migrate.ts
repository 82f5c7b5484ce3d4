import { UserError } from '../../user-error.ts';

export interface Migratable<Step> {
  /** Where the data is, for messages. */
  place: string;
  /** 0 for an empty store. */
  version: number;
  /** `steps[n]` takes the data from version n to n + 1. */
  steps: readonly Step[];
  backUp(): void | Promise<void>;
  /** Applies the step and records the version, as one change. */
  apply(step: Step, version: number): void | Promise<void>;
}

export function refuseNewer(place: string, version: number, supported: number): void {
  if (version <= supported) return;
  throw new UserError(
    `${place} was written by a newer Holdline: its format is version ${version}, and this Holdline reads up to ` +
      `version ${supported}. Nothing was changed. Upgrade Holdline, or keep its data somewhere else.`,
  );
}

/** The tasks that bring the data to the latest version, in order. */
export function migrationTasks<Step>(data: Migratable<Step>): (() => void | Promise<void>)[] {
  refuseNewer(data.place, data.version, data.steps.length);
  const tasks = data.steps.map((step, index) => () => data.apply(step, index + 1)).slice(data.version);
  return data.version > 0 && tasks.length > 0 ? [() => data.backUp(), ...tasks] : tasks;
}

export async function migrate<Step>(data: Migratable<Step>): Promise<void> {
  for (const task of migrationTasks(data)) await task();
}
