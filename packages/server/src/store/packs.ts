import type { AssetId } from '@holdline/shared/content/sprite';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Backend, StoredFile } from './backends/backend.ts';
import { Damaged, nullIfDamaged, packText, seal, unpackText, unseal } from './backends/encoding.ts';
import { toStoredPack, upgradedPack, type StoredPack } from './stored-pack.ts';

export const packFile = (hash: string): string => `pack/${hash}`;
export const mediaFile = (id: AssetId): string => `media/${id}`;

/** Names are content hashes, so a picture that many packs use is kept once. */
export async function putPack(backend: Backend, { pack, assets }: LoadedPack): Promise<void> {
  const media = [...assets].map(([id, bytes]): StoredFile => [mediaFile(id), seal(bytes)]);
  const stored = toStoredPack(pack, [...assets.keys()]);
  // The pack is written last, so a stored pack always has its media.
  await backend.putFiles([...media, [packFile(pack.hash), packText(JSON.stringify(stored))]]);
}

export async function readPack(backend: Backend, hash: string): Promise<StoredPack | null> {
  const [file] = await backend.readFiles([packFile(hash)]);
  return file ? (JSON.parse(unpackText(file)) as StoredPack) : null;
}

export async function readMedia(backend: Backend, id: AssetId): Promise<Uint8Array | null> {
  const [file] = await backend.readFiles([mediaFile(id)]);
  return file ? unseal(file) : null;
}

export async function loadStoredPack(backend: Backend, hash: string): Promise<LoadedPack> {
  const stored = await readPack(backend, hash);
  if (!stored) throw new Damaged('its pack is missing');
  const pack = upgradedPack(stored);
  const assets = new Map<AssetId, Uint8Array>();
  for (const id of stored.media) {
    // The match still opens without a picture, because clients draw a placeholder.
    const bytes = await readMedia(backend, id).catch(nullIfDamaged);
    if (bytes) assets.set(id, bytes);
  }
  return { pack, assets };
}

/** Whether the pack is stored, but it or one of its pictures and sounds can't be read. */
export async function isPackDamaged(backend: Backend, hash: string): Promise<boolean> {
  try {
    for (const id of (await readPack(backend, hash))?.media ?? []) if (!(await readMedia(backend, id))) return true;
    return false;
  } catch (error) {
    if (error instanceof Damaged) return true;
    throw error;
  }
}
