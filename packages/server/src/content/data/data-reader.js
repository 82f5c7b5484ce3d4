import { lookup } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { isAssetPath } from '../assets.ts';
import { count, LIMITS } from '../limits.ts';
import { isRecord, readJson } from '../read-json.ts';
import { quote, Unreadable } from '../report.ts';
import { isAlmost, nearMatch, suggestion } from '../suggest.ts';
import { validate } from '../validate.ts';
import { identifier } from './fields.ts';
import { DATA_FILES, DATA_FOLDER, DOCUMENTS, REQUIRED_FILES, TABLES } from './files.ts';
import { inspect } from './inspect.ts';
/** Reads the files in assets/data, and checks what they say of each other. */
export class DataReader {
    folder;
    assets;
    maps;
    report;
    sounds = {};
    music = {};
    files = new Map();
    constructor(folder, assets, maps, report) {
        this.folder = folder;
        this.assets = assets;
        this.maps = maps;
        this.report = report;
        for (const name of DATA_FILES)
            this.files.set(name, this.open(`${DATA_FOLDER}/${name}`, name));
        this.openRulesAtRoot();
        this.readResources();
    }
    file(name) {
        return this.files.get(name) ?? { value: undefined, report: this.report, isBroken: false };
    }
    /** Gives null for an entry that does not fit its schema. */
    entry(schema, value, report) {
        const inspected = inspect(schema, value, report, (kind, id, where) => this.checkReference(kind, id, where));
        return validate(schema, inspected, report);
    }
    /** Leaves out the entries that have errors. */
    table(table, build, checkRaw) {
        const built = {};
        for (const [id, value] of Object.entries(this.entriesOf(table))) {
            const report = this.file(table.file).report.at(id);
            if (!identifier.safeParse(id).success)
                report.error('an id must have 1 to 64 characters. Rename it.');
            const builtIn = lookup(table.builtIn ?? {}, id);
            const entry = this.entry(table.schema, isRecord(value) ? { ...builtIn, ...value } : value, report);
            if (isRecord(value))
                checkRaw?.(value, report);
            const result = entry === null ? null : report.attempt(() => build(id, entry, report, this.assets));
            if (result !== null)
                built[id] = result;
        }
        return built;
    }
    entriesOf({ file, builtIn }) {
        const { value } = this.file(file);
        return { ...builtIn, ...(isRecord(value) && value) };
    }
    open(wanted, name) {
        let report = this.report.inFile(wanted);
        const opened = report.attempt(() => {
            const { path, exists } = this.folder.locate(wanted, '', report);
            if (exists) {
                report = this.report.inFile(path);
                return { value: checkOutline(name, readJson(this.folder.read(path))) };
            }
            const hint = wanted.startsWith(DATA_FOLDER) ? this.misnamedHint(name) : '';
            if (REQUIRED_FILES.includes(name))
                throw new Unreadable(`is missing, and every pack needs it.${hint}`);
            if (hint)
                report.warn(`is not there.${hint}`);
            return { value: undefined };
        });
        return { value: opened?.value, report, isBroken: !opened };
    }
    misnamedHint(name) {
        const { path, exists } = this.folder.locate(DATA_FOLDER, '', this.report);
        const strangers = exists ? this.folder.list(path).filter((file) => !DATA_FILES.includes(file.toLowerCase())) : [];
        const match = strangers.find((file) => file === `${name}.txt` || nearMatch(file, DATA_FILES) === name);
        return match ? ` If ${quote(match)} is meant to be it, rename that.` : '';
    }
    openRulesAtRoot() {
        const name = DOCUMENTS.rules.file;
        const atRoot = this.open(name, name);
        if (atRoot.value === undefined)
            return;
        if (this.file(name).value === undefined)
            this.files.set(name, atRoot);
        else
            atRoot.report.error(`there is also a ${DATA_FOLDER}/${name}. Keep only one of them.`);
    }
    readResources() {
        const { value = {}, report } = this.file(DOCUMENTS.resources.file);
        const resources = this.entry(DOCUMENTS.resources.schema, value, report);
        for (const [key, ids] of [['sound', this.sounds], ['music', this.music]])
            for (const [id, path] of Object.entries(resources?.[key] ?? {}))
                ids[id] = path === null ? null : this.assets.add('sound', path, '', report.at(key, id));
    }
    checkReference(kind, value, report) {
        if (kind === 'picture')
            this.assets.add('picture', value, '', report);
        else if (kind === 'map')
            this.maps.read(value, report);
        else if (kind === 'sound')
            this.checkSound(value, report);
        else if (kind === 'tag')
            checkTag(value, report);
        else
            this.checkId(kind, value, report);
    }
    checkSound(id, report) {
        if (Object.hasOwn(this.sounds, id) || this.file(DOCUMENTS.resources.file).isBroken)
            return;
        if (isAssetPath('sound', id))
            this.sounds[id] = this.assets.add('sound', id, '', report);
        else if (!report.hasAllWarnings) {
            const hint = suggestion(id, Object.keys(this.sounds));
            report.warn(`${DOCUMENTS.resources.file} has no sound ${quote(id)}, so a placeholder is played. ${hint}`);
        }
    }
    checkId(name, id, report) {
        const table = TABLES[name];
        const { value, isBroken } = this.file(table.file);
        // An unreadable file has had its error, and may well hold the id.
        if (isBroken || Object.hasOwn(table.builtIn ?? {}, id) || (isRecord(value) && Object.hasOwn(value, id)))
            return;
        const hint = suggestion(id, Object.keys(this.entriesOf(table)));
        report.error(`there is no ${table.noun} ${quote(id)} in ${table.file}. ${hint}`);
    }
}
/** A pack may invent tags, so only one that is all but a tag of the rules is suspect. */
function checkTag(tag, report) {
    const state = (name) => name.toLowerCase().replace(/^state\./, '');
    const meant = Object.values(StateTag).find((known) => isAlmost(state(known), state(tag)));
    if (meant && meant !== tag)
        report.warn(`the rules do not know the tag ${quote(tag)}. Did you mean "${meant}"?`);
}
/** Checks a file's outermost shape, and drops entries that are null and the `$schema` key that editors read. */
function checkOutline(name, value) {
    if (name === DOCUMENTS.levels.file) {
        const levels = isRecord(value) ? value.levels : value;
        if (!Array.isArray(levels) || levels.length === 0)
            throw new Unreadable('must be a list, in [ ], of one level or more.');
        if (levels.length > LIMITS.levels)
            throw new Unreadable(`has more levels than the limit of ${LIMITS.levels}.`);
        return levels;
    }
    if (!isRecord(value))
        throw new Unreadable('must be an object in { }.');
    const entries = Object.entries(value).filter(([key, entry]) => key !== '$schema' && entry !== null);
    if (entries.length > LIMITS.entriesInFile)
        throw new Unreadable(`has more entries than the limit of ${count(LIMITS.entriesInFile)}.`);
    if (entries.length === 0 && REQUIRED_FILES.includes(name))
        throw new Unreadable('has no entries. Add at least one.');
    return Object.fromEntries(entries);
}
