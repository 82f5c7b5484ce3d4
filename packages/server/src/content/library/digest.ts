import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';
import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { StepForms } from '../data/custom-verbs.ts';
import { checkPack } from '../load-pack.ts';
import type { MediaFile } from './media.ts';

/** What checking a good pack leaves: all that is needed to serve it, but none of its media. */
export interface Digest {
  hash: string;
  name?: string;
  author?: string;
  picture?: MediaFile;
  media: Map<AssetId, MediaFile>;
  /** The `Pack` as gzipped JSON. */
  zipped: Uint8Array;
}

export type Verdict = Digest | { errors: string[] };

export interface Digester {
  digest(dir: string, steps: StepForms): Verdict;
}

export function digestPack(dir: string, steps: StepForms, onAccess: (path: string) => void): Verdict {
  onAccess(dir);
  const { loaded, errors, draft, info } = checkPack(dir, steps, onAccess);
  if (!loaded || !draft) return { errors };
  const fileOf = (id: AssetId, path: string, size = 0): MediaFile => ({ id, path: join(dir, path), size });
  const { name, author, picture } = info;
  return {
    ...{ hash: loaded.pack.hash, name, author },
    picture: picture && fileOf(picture.id, picture.path, picture.bytes.length),
    media: new Map(
      [...draft.assets.paths()].map(([id, path]) => [id, fileOf(id, path, loaded.assets.get(id)?.length)]),
    ),
    zipped: gzipSync(JSON.stringify(loaded.pack), { level: 1 }),
  };
}

export async function unzipPack({ zipped }: Digest): Promise<Pack> {
  return JSON.parse((await promisify(gunzip)(zipped)).toString()) as Pack;
}
