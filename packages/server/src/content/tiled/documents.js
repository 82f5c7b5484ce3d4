import { posix } from 'node:path';
import { decodeText, isRecord, parseJson } from '../read-json.ts';
import { Unreadable } from '../report.ts';
import { validate } from '../validate.ts';
import { fromXml } from './from-xml.ts';
import { checkJsonAge } from './old-json.ts';
import { PartCount } from './part-count.ts';
import { refuseTooManyTiles } from './tile-count.ts';
import { parseXml } from './xml.ts';
function parse(bytes, kind, report) {
    const text = decodeText(bytes).trimStart();
    // Tiled lets any name hold either format, so the text decides.
    const isXml = text.startsWith('<');
    if (kind === 'map')
        refuseTooManyTiles(text, isXml);
    const parts = new PartCount();
    const root = isXml ? parseXml(text, parts.onXmlElement) : undefined;
    const document = root ? fromXml(root, parts) : parseJson(text, parts.onJsonItem);
    if (!isRecord(document) || (document.type ?? kind) !== kind)
        throw new Unreadable(`this is not a Tiled ${kind}.`);
    if (!isXml)
        checkJsonAge(document, report);
    return document;
}
/** The Tiled files of one kind, each read once however often it is named. */
export class Documents {
    folder;
    kind;
    schema;
    build;
    byPath = new Map();
    constructor(folder, kind, schema, build) {
        this.folder = folder;
        this.kind = kind;
        this.schema = schema;
        this.build = build;
    }
    /** Null if the file has an error, which has then been reported. */
    open(written, from) {
        const path = from.report.attempt(() => this.folder.require(written, from.base, from.report));
        if (path === null)
            return null;
        if (!this.byPath.has(path))
            this.byPath.set(path, this.read(path, from.report.inFile(path)));
        return this.byPath.get(path) ?? null;
    }
    read(path, report) {
        return report.attempt(() => {
            const document = validate(this.schema, parse(this.folder.read(path), this.kind, report), report);
            return document === null ? null : this.build(document, { base: posix.dirname(path), report });
        });
    }
}
