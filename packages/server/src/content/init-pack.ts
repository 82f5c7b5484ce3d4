import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../user-error.ts';
import { DATA_FOLDER, PACK_INFO } from './data/files.ts';
import { jsonSchemas } from './data/json-schemas.ts';
import { DEFAULT_PACK_DIR } from './default-pack.ts';

const toText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Reads the files' bytes. Copying the files would also copy the permissions of a read-only installation. */
function defaultPackFiles(): Map<string, Buffer | string> {
  const paths = readdirSync(DEFAULT_PACK_DIR, { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(DEFAULT_PACK_DIR, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(DEFAULT_PACK_DIR, path))]));
}

function addEditorHelp(files: Map<string, Buffer | string>): void {
  const associations = [];
  for (const [name, schema] of jsonSchemas()) {
    const schemaPath = `schemas/${name.replace('.json', '.schema.json')}`;
    files.set(schemaPath, toText(schema));
    associations.push({ fileMatch: [`/${DATA_FOLDER}/${name}`], url: `./${schemaPath}` });
    // A file that is a list cannot have a `$schema` key, so it relies on the settings below.
    const dataPath = join(DATA_FOLDER, name);
    const text = files.get(dataPath)?.toString();
    if (text) files.set(dataPath, text.replace(/^\{\s*(?=")/, `{\n  "$schema": "../../${schemaPath}",\n  `));
  }
  const settings = { 'files.associations': { [`**/${DATA_FOLDER}/*.json`]: 'jsonc' }, 'json.schemas': associations };
  files.set('.vscode/settings.json', toText(settings));
}

/** Writes a copy of the default pack, with JSON Schemas for editors, into a new or empty folder. */
export function initPack(dir: string): void {
  if (!dir.trim()) throw new UserError('Name a folder for the new pack, as in "holdline init my-pack".');
  const root = resolve(dir);
  const files = defaultPackFiles();
  // The copy goes by its folder's name until its author fills these in.
  files.set(join(DATA_FOLDER, PACK_INFO.file), toText({ name: null, author: null, picture: null }));
  addEditorHelp(files);
  try {
    if (existsSync(root) && (!statSync(root).isDirectory() || readdirSync(root).length > 0))
      throw new UserError(`${root} already exists and is not an empty folder. Nothing was written; choose a new name.`);
    for (const [path, content] of files) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content, { flag: 'wx' });
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot write the pack to ${root} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
