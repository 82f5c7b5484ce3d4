import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';

/** Runs examples/new-step.mjs in `dir`, where Holdline is installed, and then gives it to `check` as `--steps`. */
export async function expectNewStep(dir: string) {
  const installed = join(dir, 'node_modules/holdline');
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: dir });
  cpSync(join(installed, 'examples/new-step.mjs'), join(dir, 'new-step.mjs'));

  const { stdout } = await node('new-step.mjs', 'crowd-pack');
  const [without, withStep] = [...stdout.matchAll(/dealt (\d+) damage/g)].map(([, damage]) => Number(damage));
  expect(without).toBeGreaterThan(0);
  expect(withStep).toBeGreaterThan(without);

  const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const checked = await node(join(installed, bin.holdline), 'check', 'crowd-pack', '--steps', 'new-step.mjs');
  expect(checked.stdout).toMatch(/^Level 1,.*is ready to play: 0 errors, 0 warnings/s);
}
