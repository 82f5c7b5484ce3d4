import { join } from 'node:path';
import js from '@eslint/js';
import tseslint from 'typescript-eslint';
import { layersRule } from './scripts/eslint-layers.js';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];
const NETWORK = ['colyseus', 'colyseus.js', '@colyseus/core', 'express', 'ws'];

const MATCH_HAS_NO_IO = [['node:*', '!node:crypto', ...NETWORK], 'A match gets what it needs from its environment.'];
const ONLY_COMMANDS = 'A match changes its world only through runCommand, and reads it through sim/commands.';
const WRITE_TO_WORLD =
  ':matches(AssignmentExpression, UpdateExpression) MemberExpression:matches(.left, .argument) ' +
  'MemberExpression[property.name=/^(data|keep|attributes)$/]';
const USE_OF_ENTITY_STORE =
  'MemberExpression[property.name=/^(entities|space)$/]:matches([object.name="world"], [object.property.name="world"])';
/** A listener on `abort` only cleans up, so it can't begin too late. */
const LATE_LISTENER =
  'CallExpression[callee.name="useEffect"] ' +
  ':matches(CallExpression > Identifier.callee, CallExpression > MemberExpression.callee > Identifier.property)' +
  '[name=/^(addEventListener|subscribe|onMessage)$/]:not(MemberExpression[object.name="abort"] > *)';

/** Each layer may import only the layers before it. */
const SERVER_LAYERS = [
  ...['user-error.ts', 'values.ts', 'durations.ts', 'paths.ts', 'token-bucket.ts', 'operator-key.ts', 'addresses.ts'],
  ...['refused.ts', 'log.ts', 'metrics.ts', 'redis-client.ts', 'thread-rpc.ts', 'start-thread.ts'],
  ...['user-module-hooks.ts', 'user-module.ts'],
  'sim/**',
  ...inside('content', ['reading', 'tiled', 'atlas', 'data', 'preview']),
  'content/library',
  'match/**',
  'bots/**',
  ...['store/backends', 'store/backends/sqlite', 'store/backends/redis', 'store'],
  'rooms',
  ...inside('matchmaking', ['cluster']),
  ...['moderation', 'tournaments'],
  ...inside('http', ['admin']),
  'hosting',
  'libraries',
  'cli',
];

const CLIENT_LAYERS = [
  ...['storage', 'net', 'audio', 'prediction', 'replay', 'strings'],
  ...inside('battle', ['common', 'pictures', 'placeholders', 'map', 'render', 'scene', 'draw']),
  'input',
  ...inside('ui', [
    'styles',
    'kit',
    'navigation',
    'widgets',
    'help',
    'dialogs',
    'layout',
    'session',
    ...['hud/numbers.ts', 'hud/facts', 'hud/stats.tsx', 'hud/fact-list.tsx', 'hud/party-combos.ts'],
    'heroes',
    'packs',
    'codex',
    ...['graphs', 'moderation'],
    'hud/**',
    'home',
    'campaign',
    'expedition',
    'result',
    'lobby',
    'match',
    'replay',
    'tournament',
  ]),
  '.',
];

/** A folder's subfolders in order, and then the folder's own files. */
function inside(folder, subfolders) {
  return [...subfolders.map((name) => `${folder}/${name}`), folder];
}

function layered(folder, layers) {
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'holdline/layers': ['error', { root: join(import.meta.dirname, folder), layers }] },
  };
}

/** Forbids `files` to import the packages that match `patterns`. */
function forbid(files, patterns, message, ...morePatterns) {
  return {
    files,
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group: patterns, message }, ...morePatterns] }] },
  };
}

export default tseslint.config(
  { ignores: ['dist/', 'dist-*/', 'content/**'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: {
      globals: {
        process: 'readonly',
        console: 'readonly',
        URL: 'readonly',
        fetch: 'readonly',
        AbortSignal: 'readonly',
      },
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  { plugins: { holdline: { rules: { layers: layersRule } } } },
  layered('packages/server/src', SERVER_LAYERS),
  layered('packages/client/src', CLIENT_LAYERS),
  forbid(
    ['packages/shared/**'],
    ['node:*', 'phaser', 'preact', ...NETWORK, '**/server/**', '**/client/**', '@holdline/*'],
    'Shared code runs on both sides, and depends on neither.',
  ),
  forbid(
    ['packages/server/**'],
    ['phaser', '**/client/**', '@holdline/client'],
    'The server never imports the client.',
  ),
  forbid(
    ['packages/client/src/**'],
    ['node:*', '**/server/**', '@holdline/server'],
    'The client never imports the server.',
  ),
  {
    files: ['packages/client/src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: LATE_LISTENER,
          message: 'Listen in useLayoutEffect. useEffect runs a frame later, and misses what happens in between.',
        },
      ],
    },
  },
  forbid(['packages/server/src/match/**'], ...MATCH_HAS_NO_IO),
  {
    ...forbid(['packages/server/src/match/**'], ...MATCH_HAS_NO_IO, {
      regex: String.raw`/sim/(?!(commands/(read|action-checks)|create-world|migrate-\w+|random|step|work-budget)\.ts$)`,
      allowTypeImports: true,
      message: ONLY_COMMANDS,
    }),
    ignores: [...TESTS, '**/match/replication/**', '**/match/journal.ts'],
  },
  {
    files: ['packages/server/src/match/**'],
    ignores: [...TESTS, '**/match/replication/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[WRITE_TO_WORLD, USE_OF_ENTITY_STORE].map((selector) => ({ selector, message: ONLY_COMMANDS })),
      ],
    },
  },
  forbid(
    ['packages/server/src/sim/**'],
    ['node:*', '!node:crypto', '@colyseus/*', ...NETWORK],
    'The simulation has no I/O, and knows nothing of what runs it.',
  ),
  {
    files: ['packages/server/src/{sim,match}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'setInterval', 'process'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: "Use the world's generator." },
      ],
    },
  },
);
