import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { LongestFirst } from './testing/longest-first.ts';

const SOURCE = '{packages/*/src,art,bench,scripts}/**';
/** These leave no global state behind. Their tests share workers, so that the code is loaded and optimised once. */
const SHARING = [
  '{art,bench/niches,packages/shared/src}/**',
  'packages/client/src/{battle,prediction,replay}/**',
  'packages/server/src/{sim,match,content,bots/local,bots/pace,bots/strategy,bots/trials}/**',
  'packages/server/src/bots',
];
/** The tests in `e2e/` share workers too. These don't, as they replace globals or abandon clients in mid-request. */
const E2E_ALONE = ['e2e/{session,survival,chaos}.test.ts'];

const fileOf = (path: string): URL => new URL(path, import.meta.url);

/** Vitest turns each imported name into a getter, which slows the simulation by half. Node's own imports don't. */
const NATIVE_IMPORTS = {
  execArgv: ['--import', fileOf('testing/register-typescript.js').href],
  server: { deps: { external: [/\/packages\/(server|shared)\/src\/.*(?<!\.test)\.ts$/] } },
};

interface Suite {
  name: string;
  /** The names of its files among the source. */
  files: string;
  timeoutMs: number;
  /** More files that share workers, and those among them that don't. */
  sharing?: string[];
  alone?: string[];
  exclude?: string[];
}

/** A suite is two projects: one in which each file gets a new worker, and one whose files share workers. */
function projectsOf(suite: Suite): TestProjectInlineConfiguration[] {
  const { name, files, timeoutMs, sharing = [], alone = [], exclude = [] } = suite;
  const shared = SHARING.map((folder) => `${folder}/${files}`);
  const timeouts = { testTimeout: timeoutMs, hookTimeout: timeoutMs };
  return [
    { test: { name, include: [...alone, `${SOURCE}/${files}`], exclude: [...exclude, ...shared], ...timeouts } },
    {
      test: {
        name: `${name}-shared`,
        include: [...sharing, ...shared],
        exclude: [...exclude, ...alone],
        isolate: false,
        ...NATIVE_IMPORTS,
        ...timeouts,
      },
    },
  ];
}

// Workers inherit this, and so does each program that a test starts.
const preload = JSON.stringify(fileURLToPath(fileOf('testing/optimise-late.cjs')));
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${preload}`;

export default defineConfig({
  test: {
    // Enough to keep two cores busy while tests wait. More would starve the browsers and servers that they start.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // The SDK logs this whenever a test's server closes a room on purpose.
    onConsoleLog: (text) => !text.includes('Room connection was closed unexpectedly'),
    projects: [
      ...projectsOf({ name: 'quick', files: '*.test.{ts,tsx}', timeoutMs: 60_000, exclude: ['**/*.slow.test.ts'] }),
      ...projectsOf({
        name: 'e2e',
        files: '*.slow.test.ts',
        timeoutMs: 180_000,
        sharing: ['e2e/**/*.test.ts'],
        alone: E2E_ALONE,
      }),
    ],
  },
});
