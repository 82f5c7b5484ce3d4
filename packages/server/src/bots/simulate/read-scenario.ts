import { readFileSync, statSync } from 'node:fs';
import { readJson } from '../../content/reading/read-json.ts';
import { quote, Report, Unreadable } from '../../content/reading/report.ts';
import { suggestion } from '../../content/reading/suggest.ts';
import { validate } from '../../content/reading/validate.ts';
import { scenarioSchema, type Scenario } from '../../sim/scenario/scenario.ts';
import { UserError } from '../../user-error.ts';

const MAX_SCENARIO_MB = 16;
const MAX_ERRORS_SHOWN = 20;

function readBytes(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Unreadable('there is no such file.');
  if (stats.isDirectory()) throw new Unreadable('this is a folder, not a scenario. A pack goes after --content.');
  if (stats.size > MAX_SCENARIO_MB * 2 ** 20) throw new Unreadable(`a scenario may be at most ${MAX_SCENARIO_MB} MB.`);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Unreadable((error as Error).message);
  }
}

/** Throws a `UserError` that names each bad key. A key that is merely unknown goes to `warn`. */
export function readScenario(path: string, warn: (message: string) => void): Scenario {
  const report = new Report().inFile(path);
  const scenario = report.attemptAll(() => {
    const value = readJson(readBytes(path));
    const known = Object.keys(scenarioSchema.shape);
    if (value && typeof value === 'object' && !Array.isArray(value))
      for (const key of Object.keys(value).filter((key) => !known.includes(key)))
        report.warn(`${quote(key)} is not a scenario's key, and is ignored. ${suggestion(key, known)}`);
    return validate(scenarioSchema, value, report);
  });
  report.warnings.forEach((warning) => warn(warning));
  if (!scenario) throw new UserError([...report.errors].slice(0, MAX_ERRORS_SHOWN).join('\n'));
  return scenario;
}
