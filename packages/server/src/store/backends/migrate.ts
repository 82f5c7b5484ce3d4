import { UserError } from '../../user-error.ts';

export interface Migratable<Step> {
  /** For messages. */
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

export async function migrate<Step>(data: Migratable<Step>): Promise<void> {
  refuseNewer(data.place, data.version, data.steps.length);
  if (data.version > 0 && data.version < data.steps.length) await data.backUp();
  for (const [index, step] of data.steps.entries()) if (index >= data.version) await data.apply(step, index + 1);
}
