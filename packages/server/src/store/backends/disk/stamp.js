import { statSync } from 'node:fs';
export function stampOf(path) {
    try {
        return statSync(path, { bigint: true, throwIfNoEntry: false });
    }
    catch (error) {
        if (error.code === 'ENOTDIR')
            return undefined;
        throw error;
    }
}
export function isSameFile(before, after) {
    return after !== undefined && before?.ino === after.ino && before.dev === after.dev;
}
