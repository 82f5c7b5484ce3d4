import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';

/** Copies the two files that look for `../shared` into a new clone, and gives the clone's path. */
function clone({ hasShared }) {
  const parent = mkdtempSync(join(tmpdir(), 'holdline-clone-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  if (hasShared) mkdirSync(join(parent, 'shared'));
  for (const path of ['package.json', 'scripts/ci-summary.js', 'testing/needs.ts'])
    cpSync(join(import.meta.dirname, '..', path), join(parent, 'clone', path));
  return join(parent, 'clone');
}

/** The exit code and last line for two reports: one with a passed test, and one with `tests`, if there are any. */
function summary({ hasShared = false, failedSteps = 0, tests }) {
  const cwd = clone({ hasShared });
  const write = (name, assertionResults) =>
    writeFileSync(join(cwd, name), JSON.stringify({ testResults: [{ assertionResults }] }));
  write('a.json', [{ status: 'passed', fullName: 'a rule' }]);
  if (tests) write('b.json', tests);
  const args = ['scripts/ci-summary.js', String(failedSteps), 'a.json', 'b.json'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return [status, stdout.trimEnd().split('\n').at(-1)];
}

const passed = { status: 'passed', fullName: 'a page' };
const packSkipped = { status: 'skipped', fullName: 'Monster War loads' };

test.each([
  ['both reports are added up', { tests: [passed, passed] }, [0, '3 passed, 0 failed']],
  ['a public clone may skip the outside pack', { tests: [passed, packSkipped] }, [0, '2 passed, 0 failed']],
  ['a clone with ../shared may not', { hasShared: true, tests: [packSkipped] }, [1, '1 passed, 1 failed']],
  ['no other test may skip', { tests: [{ ...passed, status: 'skipped' }] }, [1, '1 passed, 1 failed']],
  ['the outside pack may not fail', { tests: [{ ...packSkipped, status: 'failed' }] }, [1, '1 passed, 1 failed']],
  ['a failed step counts', { failedSteps: 1, tests: [passed] }, [1, '2 passed, 1 failed']],
  ['a missing report counts', {}, [1, '1 passed, 1 failed']],
])('in the summary, %s', (_, run, expected) => expect(summary(run)).toEqual(expected));

test('in CI, a missing outside pack is a skip only if all of ../shared is missing', async () => {
  vi.stubEnv('CI', 'true');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void (vi.unstubAllEnvs(), write.mockRestore()));
  const needsIn = (dir) => import(pathToFileURL(join(dir, 'testing/needs.ts')).href);

  const publicClone = await needsIn(clone({ hasShared: false }));
  expect(publicClone.needMonsterWar()).toBeNull();
  expect(write).toHaveBeenCalledWith(expect.stringMatching(/^Skipping .* not part of this repository/));
  expect(() => publicClone.needProgram('no-such-program')).toThrow('may not skip in CI');
  expect((await needsIn(clone({ hasShared: true }))).needMonsterWar).toThrow('may not skip in CI');
});
