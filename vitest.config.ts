import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { LongestFirst } from './testing/longest-first.ts';

const SOURCE = '{packages/*/src,art,bench,scripts}/**';
/** These have no sockets or global state. Their tests share workers, so that the code is loaded and optimised once. */
const RULES = [
  '{art,packages/shared/src}/**',
  'packages/server/src/{sim,match,content,bots/pace,bots/strategy,bots/trials}/**',
  'packages/server/src/bots',
];

interface Suite {
  name: string;
  /** The names of its files among the source. */
  files: string;
  timeoutMs: number;
  include?: string[];
  exclude?: string[];
}

/** A suite is two projects: one for the rules, and one in which each file gets a new worker. */
function projectsOf({ name, files, timeoutMs, include = [], exclude = [] }: Suite): TestProjectInlineConfiguration[] {
  const rules = RULES.map((folder) => `${folder}/${files}`);
  const timeouts = { testTimeout: timeoutMs, hookTimeout: timeoutMs };
  return [
    { test: { name, include: [...include, `${SOURCE}/${files}`], exclude: [...exclude, ...rules], ...timeouts } },
    { test: { name: `${name}-rules`, include: rules, exclude, isolate: false, ...timeouts } },
  ];
}

export default defineConfig({
  test: {
    // Enough to keep two cores busy while tests wait. More would starve the browsers and servers that they start.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // The SDK logs this whenever a test's server closes a room on purpose.
    onConsoleLog: (text) => !text.includes('Room connection was closed unexpectedly'),
    projects: [
      ...projectsOf({ name: 'quick', files: '*.test.{ts,tsx}', timeoutMs: 60_000, exclude: ['**/*.slow.test.ts'] }),
      ...projectsOf({ name: 'e2e', files: '*.slow.test.ts', timeoutMs: 180_000, include: ['e2e/**/*.test.ts'] }),
    ],
  },
});
