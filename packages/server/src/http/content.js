import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router } from 'express';
import { bundleSprites } from '../content/bundle-sprites.ts';
import { askPlugins } from '../hosting/plugin.ts';
export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';
/** A pack's SVG is a stranger's document. Opened by itself, it runs no script and has no origin. */
const MEDIA_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
const COMPRESSIBLE = new Set(['.json', '.svg', '.bmp', '.wav']);
const UNSATISFIABLE = -1;
/** Safari plays no sound from a server that ignores `Range`. Tells whether the request has been answered. */
function sendRange(request, response, bytes) {
    response.set('Accept-Ranges', 'bytes');
    const ranges = request.range(bytes.length, { combine: true });
    if (ranges === UNSATISFIABLE) {
        response.status(416).set('Content-Range', `bytes */${bytes.length}`).end();
        return true;
    }
    // Whoever asks for several parts, or in words that we don't know, gets the whole.
    const range = typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1 && ranges[0];
    if (!range)
        return false;
    response.status(206).set({
        'Content-Range': `bytes ${range.start}-${range.end}/${bytes.length}`,
        'Content-Length': range.end - range.start + 1,
        // The offsets are those of the file itself, so nothing on the way may compress the part.
        'Cache-Control': `${CACHE_FOR_EVER}, no-transform`,
    });
    response.end(bytes.subarray(range.start, range.end + 1));
    return true;
}
/** Packs and their files, by content hash and from memory: no path from a request ever reaches the disk. */
export function contentRoutes({ packs, plugins }) {
    const zipped = new WeakMap();
    async function findAsset(id) {
        return packs.findAsset(id) ?? (await askPlugins(plugins, (plugin) => plugin.findAsset?.(id)));
    }
    async function send(request, response, extension, bytes) {
        response.type(extension).set('Cache-Control', CACHE_FOR_EVER).vary('Accept-Encoding');
        if (!COMPRESSIBLE.has(extension) || !request.acceptsEncodings('gzip'))
            return void response.end(bytes);
        const zipping = zipped.get(bytes) ?? promisify(gzip)(bytes);
        zipped.set(bytes, zipping);
        response.set('Content-Encoding', 'gzip').end(await zipping);
    }
    /** Answers with JSON that is worked out once for each pack in memory. */
    function fromPack(bodyOf) {
        const bodies = new WeakMap();
        return async (request, response, next) => {
            const { hash } = request.params;
            const pack = packs.find(hash)?.pack ?? (await askPlugins(plugins, (plugin) => plugin.findPack?.(hash)));
            if (!pack)
                return next();
            const bytes = bodies.get(pack) ?? Buffer.from(JSON.stringify(await bodyOf(pack)));
            bodies.set(pack, bytes);
            await send(request, response, '.json', bytes);
        };
    }
    const wholePack = fromPack((pack) => pack);
    const sprites = fromPack((pack) => bundleSprites(pack, findAsset));
    return Router()
        .get('/api/packs/:hash', wholePack)
        .get('/api/packs/:hash/sprites', sprites)
        .get('/media/:id', async (request, response, next) => {
        const { id } = request.params;
        const bytes = await findAsset(id);
        if (!bytes)
            return next();
        response.type(extname(id)).set('Content-Security-Policy', MEDIA_POLICY);
        if (!sendRange(request, response, bytes))
            await send(request, response, extname(id), bytes);
    });
}
