import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep, win32 } from 'node:path';
import { LIMITS, MEGABYTE } from './limits.ts';
import { quote, Unreadable } from './report.ts';
import { nearMatch } from './suggest.ts';
/** The only way to a pack's files. It reads nothing outside the folder, and the same files on every system. */
export class PackFolder {
    onAccess;
    root;
    listings = new Map();
    bytesRead = 0;
    /** `onAccess` hears of each file and folder just before it is read. */
    constructor(dir, onAccess) {
        this.onAccess = onAccess;
        this.root = onDisk(dir, () => realpathSync(dir));
    }
    /** Follows a path that is written in a file of the folder `base`. */
    locate(written, base, report) {
        const wanted = posix.join(base, written.replaceAll('\\', '/'));
        if (win32.isAbsolute(written) || /^[a-z][a-z+]*:/i.test(written) || wanted.split('/')[0] === '..')
            throw new Unreadable(`${quote(written)} is outside the pack. Copy the file into the pack's folder and use a relative path.`);
        if (/\p{Cc}/u.test(written))
            throw new Unreadable(`${quote(written)} has a single backslash. Write \\\\ or / between folders.`);
        let path = '';
        for (const name of wanted.split('/')) {
            const match = this.entryNamed(name, path);
            if (match === undefined) {
                const similar = nearMatch(name, this.list(path));
                return { path: wanted, exists: false, hint: similar ? ` Did you mean ${quote(similar)}?` : '' };
            }
            path = posix.join(path, match);
            this.refuseLinkToOutside(path);
        }
        if (path.normalize() !== wanted.normalize())
            report.warn(`${quote(written)} differs in letter case from the file ${quote(path)}. Spell them alike.`);
        return { path, exists: true, hint: '' };
    }
    /** Like `locate`, for a file that has to be there. */
    require(written, base, report) {
        const { path, exists, hint } = this.locate(written, base, report);
        if (!exists)
            throw new Unreadable(`there is no file ${quote(path)}.${hint || ' Add it, or correct the path.'}`);
        return path;
    }
    /** Takes a path from `locate`. */
    read(path, mostBytes = LIMITS.fileBytes) {
        this.onAccess?.(join(this.root, path));
        const stats = onDisk(path, () => statSync(join(this.root, path)));
        if (!stats.isFile())
            throw new Unreadable(`${quote(path)} is not a file.`);
        if (stats.size > mostBytes)
            throw new Unreadable(`${quote(path)} is larger than the limit of ${mostBytes / MEGABYTE} MB a file.`);
        this.bytesRead += stats.size;
        if (this.bytesRead > LIMITS.packBytes)
            throw new Unreadable(`${quote(path)} takes the pack past its limit of ${LIMITS.packBytes / MEGABYTE} MB.`);
        return onDisk(path, () => readFileSync(join(this.root, path)));
    }
    /** The names in a folder that `locate` found. */
    list(path) {
        let names = this.listings.get(path);
        if (!names) {
            const folder = join(this.root, path);
            this.onAccess?.(folder);
            names = onDisk(path, () => (statSync(folder).isDirectory() ? readdirSync(folder).sort() : []));
            this.listings.set(path, names);
        }
        return names;
    }
    /** Windows and macOS ignore case, and macOS stores accents decomposed. */
    entryNamed(name, folder) {
        const names = this.list(folder);
        if (names.includes(name))
            return name;
        const folded = name.normalize().toLowerCase();
        return names.find((other) => other.normalize().toLowerCase() === folded);
    }
    refuseLinkToOutside(path) {
        const target = onDisk(path, () => realpathSync(join(this.root, path)));
        if (!(target + sep).startsWith(join(this.root, sep)))
            throw new Unreadable(`${quote(path)} is a link to somewhere outside the pack. Replace it with a copy.`);
    }
}
export function onDisk(path, access) {
    try {
        return access();
    }
    catch (error) {
        throw new Unreadable(`${quote(path)} cannot be read (${error.code}).`);
    }
}
