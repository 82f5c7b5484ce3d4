import { defineConfig } from 'vitest/config';
import { LongestFirst } from './testing/longest-first.ts';

const SOURCE = '{packages/*/src,art,bench,scripts}/**';

export default defineConfig({
  test: {
    // Browsers and servers are processes of their own, and need cores too.
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: 'quick',
          include: [`${SOURCE}/*.test.{ts,tsx}`],
          exclude: ['**/*.slow.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts', `${SOURCE}/*.slow.test.ts`],
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
