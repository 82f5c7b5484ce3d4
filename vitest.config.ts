import { defineConfig } from 'vitest/config';
import { LongestFirst } from './testing/longest-first.ts';

const SOURCE = '{packages/*/src,art,bench,scripts}/**';

export default defineConfig({
  test: {
    // Enough to keep two cores busy while tests wait. More would starve the browsers and servers that they start.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // The SDK logs this whenever a test's server closes a room on purpose.
    onConsoleLog: (text) => !text.includes('Room connection was closed unexpectedly'),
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
