import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];
const NETWORK = ['colyseus', 'colyseus.js', '@colyseus/core', 'express', 'ws'];
const OUTER_FOLDERS = ['rooms', 'http', 'hosting', 'store', 'bots', 'cli'].map((folder) => `**/${folder}/*`);

/** Keeps the imports of `files` pointing one way. */
function forbid(files, patterns, message) {
  return {
    files,
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group: patterns, message }] }] },
  };
}

export default tseslint.config(
  { ignores: ['dist/', 'dist-*/', 'content/**'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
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
  forbid(
    ['packages/server/src/match/**'],
    ['node:*', '!node:crypto', ...NETWORK, ...OUTER_FOLDERS],
    'A match gets what it needs from its host.',
  ),
  forbid(
    ['packages/server/src/sim/**'],
    ['node:*', '!node:crypto', '@colyseus/*', ...NETWORK, '**/match/*', ...OUTER_FOLDERS],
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
