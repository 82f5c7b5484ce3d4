import { Damaged, nullIfDamaged, packText, seal, unpackText, unseal } from './encoding.ts';
import { toStoredPack, upgradedPack } from './stored-pack.ts';
export const packFile = (hash) => `pack/${hash}`;
export const mediaFile = (id) => `media/${id}`;
/** Names are content hashes, so a picture that many packs use is kept once. */
export async function putPack(backend, { pack, assets }) {
    const media = [...assets].map(([id, bytes]) => [mediaFile(id), seal(bytes)]);
    const stored = toStoredPack(pack, [...assets.keys()]);
    // The pack goes last, so that whoever finds it finds its media.
    await backend.putFiles([...media, [packFile(pack.hash), packText(JSON.stringify(stored))]]);
}
export async function readPack(backend, hash) {
    const [file] = await backend.readFiles([packFile(hash)]);
    return file ? JSON.parse(unpackText(file)) : null;
}
export async function readMedia(backend, id) {
    const [file] = await backend.readFiles([mediaFile(id)]);
    return file ? unseal(file) : null;
}
export async function loadStoredPack(backend, hash) {
    const stored = await readPack(backend, hash);
    if (!stored)
        throw new Damaged('its pack is missing');
    const pack = upgradedPack(stored);
    const assets = new Map();
    for (const id of stored.media) {
        // A lost picture gets a placeholder, and is no reason to lose the match.
        const bytes = await readMedia(backend, id).catch(nullIfDamaged);
        if (bytes)
            assets.set(id, bytes);
    }
    return { pack, assets };
}
/** Whether the pack is stored, but it or one of its pictures and sounds can't be read. */
export async function isPackDamaged(backend, hash) {
    try {
        for (const id of (await readPack(backend, hash))?.media ?? [])
            if (!(await readMedia(backend, id)))
                return true;
        return false;
    }
    catch (error) {
        if (error instanceof Damaged)
            return true;
        throw error;
    }
}
