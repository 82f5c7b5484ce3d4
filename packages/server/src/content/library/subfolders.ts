import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import { UserError } from '../../user-error.ts';
import { DATA_FOLDER } from '../data/files.ts';

/** What file managers, archivers and file systems leave in a folder. */
const CLUTTER = /^(\..*|__MACOSX|@eaDir|lost\+found|Thumbs\.db|desktop\.ini)$/is;
const ARCHIVE = /\.(zip|7z|rar|tar|tgz|gz|xz)$/i;

export interface Subfolders {
  ids: string[];
  /** By name, why each of the other entries is no pack. */
  ignored: Map<string, string>;
}

function sortOut(entries: { name: string; isFolder: boolean }[]): Subfolders {
  const found: Subfolders = { ids: [], ignored: new Map() };
  for (const { name, isFolder } of entries) {
    if (CLUTTER.test(name)) {
      if (isFolder) found.ignored.set(name, 'it is a hidden or system folder.');
    } else if (!isFolder)
      found.ignored.set(
        name,
        ARCHIVE.test(name) ? 'it is an archive. Unpack it into a folder.' : 'it is not a folder.',
      );
    else found.ids.push(name);
  }
  found.ids.sort();
  return found;
}

export const RESERVED_ID_ERROR = `"${DEFAULT_PACK_ID}" is the id of the pack that --content names. Rename the folder.`;

export async function readSubfolders(dir: string): Promise<Subfolders> {
  const isFolder = async (entry: Dirent): Promise<boolean> =>
    (entry.isSymbolicLink() ? await stat(join(dir, entry.name)).catch(() => entry) : entry).isDirectory();
  const entries = await readdir(dir, { withFileTypes: true });
  return sortOut(
    await Promise.all(entries.map(async (entry) => ({ name: entry.name, isFolder: await isFolder(entry) }))),
  );
}

/** For the start, when a folder that can't hold packs is a mistake in the flag. */
export function requireSubfolders(dir: string): Subfolders {
  if (existsSync(join(dir, DATA_FOLDER)))
    throw new UserError(
      `--packs names ${dir}, which is itself a pack. Name the folder that holds it, or use --content.`,
    );
  const isFolder = (name: string): boolean => existsSync(join(dir, name)) && statSync(join(dir, name)).isDirectory();
  try {
    return sortOut(readdirSync(dir).map((name) => ({ name, isFolder: isFolder(name) })));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const why = { ENOENT: 'does not exist', ENOTDIR: 'is not a folder' }[code] ?? `cannot be read (${code})`;
    throw new UserError(`--packs names ${dir}, which ${why}. Give a folder that has a pack in each subfolder.`);
  }
}
