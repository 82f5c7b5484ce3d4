import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { disableTypes, imageSize, types } from 'image-size';
import { quote, Unreadable } from './report.ts';
const EXTENSIONS = {
    picture: ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.svg', '.bmp'],
    sound: ['.ogg', '.mp3', '.wav', '.m4a', '.flac'],
};
// A picture is measured by its content, and no other format's parser needs to see a user's file.
disableTypes(types.filter((type) => !EXTENSIONS.picture.includes(`.${type}`)));
export function contentHash(content) {
    return createHash('sha256').update(content).digest('hex').slice(0, 16);
}
export function isAssetPath(kind, path) {
    return EXTENSIONS[kind].includes(posix.extname(path).toLowerCase());
}
/** The pictures and sounds that a pack refers to, each read once. */
export class Assets {
    folder;
    bytes = new Map();
    sizes = new Map();
    idsByPath = new Map();
    constructor(folder) {
        this.folder = folder;
    }
    /** Null for a file that is missing, which `missing` hears of, or unusable, which is an error. */
    add(kind, written, base, report, missing = report) {
        return report.attempt(() => {
            const { path, exists, hint } = this.folder.locate(written, base, report);
            if (!isAssetPath(kind, path))
                throw new Unreadable(`${quote(written)} is not a ${kind}. Save it as one of ${EXTENSIONS[kind].join(' ')}.`);
            if (exists)
                return this.idsByPath.get(path) ?? this.read(kind, path, report);
            missing.warn(`the ${kind} ${quote(path)} is missing, so a placeholder stands in for it.${hint}`);
            return null;
        });
    }
    /** Undefined for a picture that is missing or damaged. */
    sizeOf(id) {
        return this.sizes.get(id);
    }
    read(kind, path, report) {
        const bytes = this.folder.read(path);
        const id = contentHash(bytes) + posix.extname(path).toLowerCase();
        this.idsByPath.set(path, id);
        this.bytes.set(id, bytes);
        try {
            if (kind === 'picture')
                this.sizes.set(id, imageSize(bytes));
        }
        catch {
            report.warn(`${quote(path)} is damaged, or states no size, so browsers may not draw it. Export it again.`);
        }
        return id;
    }
}
