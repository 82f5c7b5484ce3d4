import type { AssetId } from '@holdline/shared/content/sprite';
import { Assets } from '../reading/assets.ts';
import { LIMITS, MEGABYTE } from '../reading/limits.ts';
import type { PackFolder } from '../reading/pack-folder.ts';
import { isRecord, readJson } from '../reading/read-json.ts';
import { Unreadable, type Report } from '../reading/report.ts';
import { DATA_FOLDER, PACK_INFO } from './files.ts';
import { inspect } from './inspect.ts';

/** How a server's list of packs shows this one. It is no part of the pack, or of its hash. */
export interface PackInfo {
  name?: string;
  author?: string;
  picture?: { id: AssetId; path: string; bytes: Uint8Array };
}

/** Line breaks and marks that turn the text around would spill into what is shown next to it. */
function oneLine(text = ''): string | undefined {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim() || undefined;
}

function readPicture(written: string, folder: PackFolder, report: Report): PackInfo['picture'] {
  // A match doesn't need the picture, so it stays out of the pack's own assets.
  const assets = new Assets(folder);
  const id = assets.add('picture', written, '', report);
  const [bytes, path] = id ? [assets.bytes.get(id), assets.paths().get(id)] : [];
  if (!id || !bytes || !path) return undefined;
  if (bytes.length <= LIMITS.listedPictureBytes) return { id, path, bytes };
  report.error(`is larger than the limit of ${LIMITS.listedPictureBytes / MEGABYTE} MB. Make it smaller.`);
  return undefined;
}

function readInfo(folder: PackFolder, report: Report): PackInfo {
  const { path, exists } = folder.locate(`${DATA_FOLDER}/${PACK_INFO.file}`, '', report);
  if (!exists) return {};
  const value = readJson(folder.read(path));
  const { schema } = PACK_INFO;
  if (!isRecord(value)) throw new Unreadable('must be an object in { }.');
  // `inspect` drops each of these keys that has a mistake.
  const { name, author, picture } = schema.parse(inspect(schema, value, report, { checkReference() {} }));
  const shown = picture ? readPicture(picture, folder, report.at('picture')) : undefined;
  return { name: oneLine(name), author: oneLine(author), picture: shown };
}

/** Gives at most one warning, since an older pack may have a file of this name that is another program's. */
export function readPackInfo(folder: PackFolder, report: Report): PackInfo {
  const trial = report.inFile(`${DATA_FOLDER}/${PACK_INFO.file}`).detached();
  const info = trial.attemptAll(() => readInfo(folder, trial));
  const [first, ...others] = [...trial.errors, ...trial.warnings];
  if (first) report.warn(others.length > 0 ? `${first} The file has ${others.length} more to mend.` : first);
  return info ?? {};
}
