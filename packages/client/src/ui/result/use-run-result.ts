import { useEffect, useState } from 'preact/hooks';
import { fetchResult } from '../../net/api.ts';
import { toOutcome, type Outcome } from '../../storage/progress.ts';
import { withKnownPassword } from '../dialogs/with-password.ts';

const FIRST_RETRY_MS = 1000;
const MAX_ATTEMPTS = 6;

/**
 * A whole run's result, once `isDue`. The state has only the last stage's, so this is the stored one. It is undefined
 * until the server has stored it, which may take a moment, or never happen while saving fails.
 */
export function useRunResult(code: string, isDue: boolean): Outcome | undefined {
  const [outcome, setOutcome] = useState<Outcome>();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!isDue || failures >= MAX_ATTEMPTS) return;
    const load = (): void =>
      void withKnownPassword((password) => fetchResult(code, password)).then(
        (result) => setOutcome(toOutcome(result)),
        () => setFailures(failures + 1),
      );
    const timer = setTimeout(load, FIRST_RETRY_MS * (2 ** failures - 1));
    return () => clearTimeout(timer);
  }, [code, isDue, failures]);
  return outcome;
}
