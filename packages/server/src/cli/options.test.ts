import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { applyOffVariables, option } from './options.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['1', [], true],
  ['true', [], true],
  ['False', [], false],
  ['0', [], false],
  ['', [], false],
  ['0', ['--dry-run'], true],
])('a variable set to "%s", with %j, gives %s', (value, args, expected) => {
  vi.stubEnv('HOLDLINE_DRY_RUN', value);
  const command = new Command().addOption(option('--dry-run', '')).parse(args, { from: 'user' });
  applyOffVariables(command);
  expect(command.opts().dryRun).toBe(expected);
});
