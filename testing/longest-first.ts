import { basename } from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** With no cached timings, as in CI, Vitest starts the largest file first. These files are small but take long. */
const LONGEST = [
  'survival.test.ts',
  'layout.test.ts',
  'package.test.ts',
  'hero-controls.test.ts',
  'balance.slow.test.ts',
  'wild-packs.slow.test.ts',
  'hero-together.test.ts',
  'party.test.ts',
  'chaos.test.ts',
  'engines.test.ts',
];

function rank({ moduleId }: TestSpecification): number {
  const index = LONGEST.indexOf(basename(moduleId));
  return index < 0 ? LONGEST.length : index;
}

/** Starts the longest files first, so that no worker is idle while the last file runs. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
