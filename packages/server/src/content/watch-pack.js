import { statSync } from 'node:fs';
import { checkPack, describeErrors } from './load-pack.ts';
const POLL_MS = 200;
function stampOf(path) {
    try {
        const { ino, size, mtimeMs, ctimeMs } = statSync(path);
        return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
    }
    catch {
        return 'absent';
    }
}
/**
 * Calls back after each edit that changes the pack from the one with `loadedHash`, breaks it or mends it. Gives a
 * function that stops watching.
 *
 * It polls the files and folders that the last load read. File events are lost when an editor saves by renaming,
 * and never cross some container mounts.
 */
export function watchPack(dir, loadedHash, onPack, onProblems) {
    let stamps = new Map();
    const check = () => {
        stamps = new Map([[dir, stampOf(dir)]]);
        return checkPack(dir, (path) => stamps.set(path, stampOf(path)));
    };
    const outcomeOf = ({ loaded, errors }) => loaded?.pack.hash ?? describeErrors(dir, errors);
    let lastOutcome = loadedHash;
    // It may have been, since it was loaded.
    let isEdited = true;
    const timer = setInterval(() => {
        const changed = [...stamps].filter(([path, stamp]) => stampOf(path) !== stamp);
        for (const [path] of changed)
            stamps.set(path, stampOf(path));
        // Wait for one quiet poll, as a save can take several writes.
        const isDue = isEdited && changed.length === 0;
        isEdited = changed.length > 0;
        if (!isDue)
            return;
        const checked = check();
        const outcome = outcomeOf(checked);
        if (outcome === lastOutcome)
            return;
        lastOutcome = outcome;
        if (checked.loaded)
            onPack(checked.loaded);
        else
            onProblems(outcome);
    }, POLL_MS).unref();
    return () => clearInterval(timer);
}
