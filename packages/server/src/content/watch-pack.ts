import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';
import type { PackInfo } from './data/pack-info.ts';
import { checkPack, describeErrors, withCode, type CheckedPack, type LoadedPack } from './load-pack.ts';
import { fingerprintOf } from './reading/fingerprint.ts';

const POLL_MS = 200;

/**
 * Calls back after each edit that changes the pack from the one with `loadedHash`, breaks it or repairs it. `onInfo` is
 * called after every edit that leaves the pack good. Returns a function that stops watching.
 *
 * It polls the files and folders that the last load read. File events would be lost when an editor saves by
 * renaming, and some container mounts do not deliver them.
 */
export function watchPack(
  dir: string,
  loadedHash: string,
  onPack: (loaded: LoadedPack) => void,
  onProblems: (message: string) => void,
  onInfo?: (info: PackInfo) => void,
  steps: CustomSteps = {},
): () => void {
  let fingerprints = new Map<string, string>();
  const check = (): CheckedPack => {
    fingerprints = new Map([[dir, fingerprintOf(dir)]]);
    return checkPack(dir, steps, (path) => fingerprints.set(path, fingerprintOf(path)));
  };
  const outcomeOf = ({ loaded, errors }: CheckedPack): string => loaded?.pack.hash ?? describeErrors(dir, errors);

  let lastOutcome = loadedHash;
  // The pack may have been edited between its loading and now.
  let isEdited = true;
  const timer = setInterval(() => {
    const changed = [...fingerprints].filter(([path, fingerprint]) => fingerprintOf(path) !== fingerprint);
    for (const [path] of changed) fingerprints.set(path, fingerprintOf(path));
    // Wait for one poll with no change, because a save can take several writes.
    const isDue = isEdited && changed.length === 0;
    isEdited = changed.length > 0;
    if (!isDue) return;

    const checked = check();
    if (checked.loaded) onInfo?.(checked.info);
    const outcome = outcomeOf(checked);
    if (outcome === lastOutcome) return;
    lastOutcome = outcome;
    if (checked.loaded) onPack(withCode(checked.loaded, steps));
    else onProblems(outcome);
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
