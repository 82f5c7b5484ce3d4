// Prints the last line of `.ci/run`, and exits with 1 if anything failed.
//   node scripts/ci-summary.js FAILED_STEPS VITEST_JSON_REPORT...
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const [failedSteps, ...reports] = process.argv.slice(2);
const isPublicClone = !existsSync(resolve(import.meta.dirname, '../../shared'));

/** A skipped test counts as failed, unless it needs the pack that a public clone does not have. */
const isAllowedSkip = ({ status, fullName }) =>
  isPublicClone && status === 'skipped' && fullName.includes('Monster War');

function testsIn(report) {
  const files = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [];
  const tests = files.flatMap((file) => file.assertionResults);
  return tests.length > 0 ? tests : [{ status: 'no tests ran', fullName: report }];
}

const tests = reports.flatMap(testsIn);
const notPassed = tests.filter(({ status }) => status !== 'passed');
for (const test of notPassed) console.log(`${test.status}${isAllowedSkip(test) ? ' (allowed)' : ''}: ${test.fullName}`);

// A step can fail outside any test, for example lint or a test file that does not load.
const failed = Math.max(notPassed.filter((test) => !isAllowedSkip(test)).length, Number(failedSteps));
console.log(`${tests.length - notPassed.length} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
