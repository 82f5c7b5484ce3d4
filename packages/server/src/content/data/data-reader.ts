import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { z } from 'zod';
import { isAssetPath, type Assets } from '../reading/assets.ts';
import { formatCount, LIMITS } from '../reading/limits.ts';
import type { PackFolder } from '../reading/pack-folder.ts';
import { isRecord, readJson } from '../reading/read-json.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import { nearMatch, suggestion } from '../reading/suggest.ts';
import { validate } from '../reading/validate.ts';
import type { MapReader } from '../tiled/read-map.ts';
import { identifier, type ReferenceKind } from '@holdline/shared/content/fields';
import { DisabledEntries, type EntryName } from './disabled.ts';
import { DATA_FILES, DATA_FOLDER, DOCUMENTS, REQUIRED_FILES, TABLES, type Table, type TableName } from './files.ts';
import { Inheritance, readHeir } from './inheritance.ts';
import { inspect, usesLanguage } from './inspect.ts';
import { withVerbs } from './steps.ts';
import { TagChecker } from './tags.ts';
import type { VerbTable } from './verb-table.ts';

export interface DataFile {
  /** Undefined if the file is absent or unreadable. */
  value: unknown;
  report: Report;
  isBroken: boolean;
}

const TABLE_NAMES = Object.keys(TABLES) as TableName[];

type Build<Entry, Built> = (id: string, entry: Entry, report: Report, assets: Assets) => Built;

/** Reads the files in assets/data, and checks the references between them. */
export class DataReader {
  readonly sounds: Pack['sounds'] = {};
  readonly music: Pack['music'] = {};
  readonly tags = new TagChecker();
  readonly disabled = new DisabledEntries();
  private readonly files = new Map<string, DataFile>();

  constructor(
    private readonly folder: PackFolder,
    private readonly assets: Assets,
    private readonly maps: MapReader,
    private readonly report: Report,
    private readonly verbs: VerbTable,
  ) {
    for (const name of DATA_FILES) this.files.set(name, this.open(`${DATA_FOLDER}/${name}`, name));
    this.openRulesAtRoot();
    this.readResources();
  }

  file(name: string): DataFile {
    return this.files.get(name) ?? { value: undefined, report: this.report, isBroken: false };
  }

  /** Returns null for an entry that does not fit its schema. */
  entry<Schema extends z.ZodType>(
    schema: Schema,
    value: unknown,
    report: Report,
    name?: EntryName,
  ): z.output<Schema> | null {
    const inspected = inspect(schema, value, report, {
      checkReference: (kind, id, where) => this.checkReference(kind, id, where, name),
      verbs: this.verbs,
    });
    return validate(schema, inspected, report);
  }

  /** Leaves out the entries that have errors. */
  table<Schema extends z.ZodType, Built>(
    table: Table<Schema>,
    build: Build<z.output<Schema>, Built>,
    checkRaw?: (entry: Record<string, unknown>, report: Report, assets: Assets) => void,
  ): Record<string, Built> {
    const built: Record<string, Built> = {};
    const name = TABLE_NAMES.find((each) => TABLES[each].file === table.file) as TableName;
    const entries = this.entriesOf(table);
    const schema = withVerbs(table.schema, this.verbs);
    const inheritance = new Inheritance(entries);
    for (const [id, own] of entries) {
      const report = this.file(table.file).report.at(id);
      if (!identifier.safeParse(id).success) report.error('an id must have 1 to 64 characters. Rename it.');
      const value = isRecord(own) ? report.attempt(() => inheritance.resolve(own, report)) : own;
      if (value === null) continue;
      if (table.builtIn && isRecord(value) && value.enabled === false) {
        if (Object.hasOwn(table.builtIn, id)) this.disabled.disable({ table: name, id }, report.at('enabled'));
        else report.at('enabled').warn('does nothing, as this entry is not built in. Delete the entry instead.');
      }
      const read = (raw: unknown, where: Report): Built | null => {
        const entry = this.entry(schema, raw, where, { table: name, id });
        if (isRecord(raw)) checkRaw?.(raw, where, this.assets);
        return entry === null ? null : where.attempt(() => build(id, entry, where, this.assets));
      };
      const mayStandAlone = value !== own && isRecord(own) && !usesLanguage(schema, own, this.verbs);
      const result = mayStandAlone ? readHeir(value, own, read, report) : read(value, report);
      if (result !== null) built[id] = result;
    }
    return built;
  }

  /** Whether the table has this id. An unreadable file already has an error, and the id may be in it. */
  has(name: TableName, id: string): boolean {
    const { file, builtIn = {} }: Table = TABLES[name];
    const { value, isBroken } = this.file(file);
    return isBroken || Object.hasOwn(builtIn, id) || (isRecord(value) && Object.hasOwn(value, id));
  }

  /** An entry with the id of a built-in one has that one's keys too. */
  private entriesOf({ file, builtIn = {} }: Table): Map<string, unknown> {
    const { value } = this.file(file);
    const entries = Object.entries({ ...builtIn, ...(isRecord(value) && value) });
    return new Map(entries.map(([id, entry]) => [id, isRecord(entry) ? { ...lookup(builtIn, id), ...entry } : entry]));
  }

  private open(wanted: string, name: string): DataFile {
    let report = this.report.inFile(wanted);
    const opened = report.attempt(() => {
      const { path, exists } = this.folder.locate(wanted, '', report);
      if (exists) {
        report = this.report.inFile(path);
        const bytes = this.folder.read(path);
        const marker = Object.values<Table>(TABLES).find(({ file }) => file === name)?.marker;
        if (marker && !mentions(bytes, marker)) {
          report.warn(`has no ${quote(marker)}, which each entry needs, so the file is ignored.`);
          return { value: undefined };
        }
        return { value: checkTopLevel(name, readJson(bytes)) };
      }
      const hint = wanted.startsWith(DATA_FOLDER) ? this.misnamedHint(name) : '';
      if (REQUIRED_FILES.includes(name)) throw new Unreadable(`is missing, and every pack needs it.${hint}`);
      if (hint) report.warn(`is not there.${hint}`);
      return { value: undefined };
    });
    return { value: opened?.value, report, isBroken: !opened };
  }

  private misnamedHint(name: string): string {
    const { path, exists } = this.folder.locate(DATA_FOLDER, '', this.report);
    const unknownFiles = exists
      ? this.folder.list(path).filter((file) => !DATA_FILES.includes(file.toLowerCase()))
      : [];
    const match = unknownFiles.find((file) => file === `${name}.txt` || nearMatch(file, DATA_FILES) === name);
    return match ? ` If ${quote(match)} is meant to be it, rename that.` : '';
  }

  private openRulesAtRoot(): void {
    const name = DOCUMENTS.rules.file;
    const atRoot = this.open(name, name);
    if (atRoot.value === undefined) return;
    if (this.file(name).value === undefined) this.files.set(name, atRoot);
    else atRoot.report.error(`there is also a ${DATA_FOLDER}/${name}. Keep only one of them.`);
  }

  private readResources(): void {
    const { value = {}, report } = this.file(DOCUMENTS.resources.file);
    const resources = this.entry(DOCUMENTS.resources.schema, value, report);
    for (const [key, ids] of [['sound', this.sounds] as const, ['music', this.music] as const])
      for (const [id, path] of Object.entries(resources?.[key] ?? {}))
        ids[id] = path === null ? null : this.assets.add('sound', path, '', report.at(key, id));
  }

  private checkReference(kind: ReferenceKind, value: string, report: Report, user?: EntryName): void {
    if (kind === 'picture') this.assets.add('picture', value, '', report);
    else if (kind === 'map') this.maps.read(value, report);
    else if (kind === 'sound') this.checkSound(value, report);
    else if (kind === 'tag' || kind === 'testedTag') this.tags.note(value, kind, report);
    else if (kind === 'figures') this.checkId(['classes', 'enemies'], value, report);
    else if (kind === 'defenders') this.checkId(['classes', 'heroes'], value, report);
    else {
      this.checkId([kind], value, report);
      const { builtIn = {} }: Table = TABLES[kind];
      if (user && Object.hasOwn(builtIn, value)) this.disabled.noteUse(user, { table: kind, id: value });
    }
  }

  private checkSound(id: string, report: Report): void {
    if (Object.hasOwn(this.sounds, id) || this.file(DOCUMENTS.resources.file).isBroken) return;
    if (isAssetPath('sound', id)) this.sounds[id] = this.assets.add('sound', id, '', report);
    else if (!report.isWarningListFull) {
      const hint = suggestion(id, Object.keys(this.sounds));
      report.warn(`${DOCUMENTS.resources.file} has no sound ${quote(id)}, so a placeholder is played. ${hint}`);
    }
  }

  private checkId(names: TableName[], id: string, report: Report): void {
    if (names.some((name) => this.has(name, id))) return;
    const tables: Table[] = names.map((name) => TABLES[name]);
    const hint = suggestion(
      id,
      tables.flatMap((table) => [...this.entriesOf(table).keys()]),
    );
    const [nouns, files] = [tables.map(({ noun }) => noun), tables.map(({ file }) => file)];
    report.error(`there is no ${nouns.join(' or ')} ${quote(id)} in ${files.join(' or ')}. ${hint}`);
  }
}

/** Zero bytes are dropped, so that a file saved as UTF-16 is still read, and told of its encoding. */
function mentions(bytes: Uint8Array, word: string): boolean {
  return Buffer.from(bytes.filter((byte) => byte !== 0)).includes(word);
}

/** Checks a file's outermost shape, and drops entries that are null and the `$schema` key that editors read. */
function checkTopLevel(name: string, value: unknown): unknown {
  if (name === DOCUMENTS.levels.file) {
    const levels = isRecord(value) ? value.levels : value;
    if (!Array.isArray(levels) || levels.length === 0)
      throw new Unreadable('must be a list, in [ ], of one level or more.');
    if (levels.length > LIMITS.levels) throw new Unreadable(`has more levels than the limit of ${LIMITS.levels}.`);
    return levels;
  }
  if (!isRecord(value)) throw new Unreadable('must be an object in { }.');
  const entries = Object.entries(value).filter(([key, entry]) => key !== '$schema' && entry !== null);
  if (entries.length > LIMITS.entriesInFile)
    throw new Unreadable(`has more entries than the limit of ${formatCount(LIMITS.entriesInFile)}.`);
  if (entries.length === 0 && REQUIRED_FILES.includes(name)) throw new Unreadable('has no entries. Add at least one.');
  return Object.fromEntries(entries);
}
