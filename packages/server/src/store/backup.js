import { accessSync, constants, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../user-error.ts';
import { summaryWrite } from './backend-store.ts';
import { chooseBackend } from './backends/choose.ts';
import { copyOrSalvage, surveyOf } from './backends/disk/salvage.ts';
import { refuseNewer } from './backends/migrate.ts';
import { copyDatabase, SQLITE_STEPS, versionOf, writeWhole } from './backends/sqlite-file.ts';
import { addTo, conditionOf, emptySurvey } from './damage.ts';
import { isWhole, parseSummary } from './encoding.ts';
import { databasePath } from './location.ts';
async function using(location, work) {
    const backend = await chooseBackend(location);
    try {
        return await work(backend);
    }
    finally {
        await backend.close();
    }
}
/** What goes in the folder holds seat tokens, so only its owner can open it, and an early exit removes it too. */
export async function inScratchFolder(work) {
    const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
    const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    process.once('exit', remove);
    try {
        return await work(folder);
    }
    finally {
        process.off('exit', remove);
        remove();
    }
}
const hasEnded = ({ summary }) => parseSummary(summary).status === 'ended';
/** A damaged match is mended without being asked, and a whole one never gives way to a damaged copy. */
function givesWay(present, copy, replace) {
    const condition = present && conditionOf(present);
    if (!present || condition === 'lost')
        return true;
    if (conditionOf(copy) !== 'whole')
        return replace && condition !== 'whole';
    return replace || (condition === 'partial' && hasEnded(present) && hasEnded(copy));
}
/** Each match is read and written whole, so either store may be in use. */
async function copyStore(from, to, replace) {
    const tally = { ...emptySurvey(), isSalvaged: false, copied: 0, skipped: 0, repairs: [] };
    to.onRepair?.((repair) => tally.repairs.push(repair));
    await from.open();
    await to.open();
    const fences = new Map((await to.list()).map(({ code, fence }) => [code, fence]));
    for (const { code } of await from.list()) {
        // SQLite never waits, so Ctrl-C would not be heard until the end.
        await nextTurn();
        const match = await from.read(code, true);
        if (!match)
            continue;
        const condition = conditionOf(match);
        addTo(tally, code, condition);
        if (condition === 'lost')
            continue;
        if (!givesWay(await to.read(code, true), match, replace))
            tally.skipped++;
        else {
            // The higher fence closes a live copy, and the new date keeps an old backup from expiring as it arrives.
            const lease = { code, fence: Math.max(Date.now(), (fences.get(code) ?? 0) + 1) };
            const write = summaryWrite(lease, { ...parseSummary(match.summary), savedAt: Date.now() });
            const [status] = await to.write([{ ...write, ...match, summary: write.summary, replace: true }]);
            tally[status === 'saved' ? 'copied' : 'skipped']++;
        }
    }
    for (const { name } of await from.listFiles()) {
        const [[copy], [present]] = [await from.readFiles([name]), await to.readFiles([name])];
        if (copy && !isWhole(copy))
            tally.lostFiles.push(name);
        // A file that is there already is put again, so that retention doesn't take it for one that is long unused.
        const bytes = [present, copy].find((file) => file && isWhole(file));
        if (bytes)
            await to.putFiles([[name, bytes]]);
    }
    return tally;
}
/** Throws, with the system's reason, for a file that may not be read. SQLite would give no reason. */
function isReadableFile(path) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
        return false;
    accessSync(path, constants.R_OK);
    return true;
}
/** A backup is a SQLite file whichever back end it came from, so it can be restored into either. */
export async function backUp(location, file) {
    if (statSync(file, { throwIfNoEntry: false }))
        throw new UserError(`${file} exists already. Name a new file for the backup.`);
    if (location.redis) {
        return inScratchFolder(async (data) => {
            const findings = await using(location, (from) => using({ data }, (to) => copyStore(from, to, false)));
            copyDatabase(databasePath({ data }), file);
            return findings;
        });
    }
    const source = databasePath(location);
    if (!isReadableFile(source))
        throw new UserError(`There is nothing to back up at ${source}. Give the --data or --redis that the server has.`);
    return writeWhole(file, (partial) => {
        const outcome = copyOrSalvage(source, partial);
        if (outcome === 'nothing')
            throw new UserError(`${source} is empty, is not a database, or is so damaged that nothing in it can be read.`);
        const isKnownFormat = versionOf(partial) === SQLITE_STEPS.length;
        return { ...(isKnownFormat ? surveyOf(partial) : emptySurvey()), isSalvaged: outcome === 'salvaged' };
    });
}
/** `name` is what messages call the file. */
export async function restore(file, location, replace, name = file) {
    if (!isReadableFile(file))
        throw new UserError(`There is no file ${name}.`);
    return inScratchFolder(async (data) => {
        // An older backup is migrated as it opens, and that must happen to a copy.
        const copy = databasePath({ data });
        const outcome = writeWhole(copy, (partial) => copyOrSalvage(file, partial));
        const version = versionOf(copy);
        if (outcome === 'nothing' || version === 0)
            throw new UserError(`${name} is not a Holdline backup, or is so damaged that nothing in it can be read.`);
        refuseNewer(name, version, SQLITE_STEPS.length);
        const tally = await using({ data }, (from) => using(location, (to) => copyStore(from, to, replace)));
        return { ...tally, isSalvaged: outcome === 'salvaged' };
    });
}
