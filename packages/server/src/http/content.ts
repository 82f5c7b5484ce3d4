import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import { bundleSprites } from '../content/bundle-sprites.ts';
import type { PackRegistry } from '../rooms/pack-registry.ts';
import type { Archive } from '../store/archive.ts';

export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** A pack's SVG is untrusted. This policy stops its scripts and removes its origin if it is opened directly. */
const MEDIA_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
const COMPRESSIBLE = new Set(['.json', '.svg', '.bmp', '.wav']);
const UNSATISFIABLE = -1;

/** Safari plays no sound from a server that ignores `Range`. Returns whether the request has been answered. */
function sendRange(request: Request, response: Response, bytes: Uint8Array): boolean {
  response.set('Accept-Ranges', 'bytes');
  const ranges = request.range(bytes.length, { combine: true });
  if (ranges === UNSATISFIABLE) {
    response.status(416).set('Content-Range', `bytes */${bytes.length}`).end();
    return true;
  }
  // A request for several ranges, or in another unit, gets the whole file.
  const range = typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1 && ranges[0];
  if (!range) return false;
  response.status(206).set({
    'Content-Range': `bytes ${range.start}-${range.end}/${bytes.length}`,
    'Content-Length': range.end - range.start + 1,
    // The offsets are those of the file itself, so nothing on the way may compress the part.
    'Cache-Control': `${CACHE_FOR_EVER}, no-transform`,
  });
  response.end(bytes.subarray(range.start, range.end + 1));
  return true;
}

/** Serves packs and their files by content hash. No path from a request is ever used on the disk. */
export function contentRoutes(packs: PackRegistry, archive: Archive): Router {
  const zipped = new WeakMap<Uint8Array, Promise<Buffer>>();

  async function findAsset(id: AssetId): Promise<Uint8Array | null> {
    return packs.findAsset(id) ?? archive.media(id);
  }

  async function send(request: Request, response: Response, extension: string, bytes: Uint8Array): Promise<void> {
    response.type(extension).set('Cache-Control', CACHE_FOR_EVER).vary('Accept-Encoding');
    if (!COMPRESSIBLE.has(extension) || !request.acceptsEncodings('gzip')) return void response.end(bytes);
    const zipping = zipped.get(bytes) ?? promisify(gzip)(bytes);
    zipped.set(bytes, zipping);
    response.set('Content-Encoding', 'gzip').end(await zipping);
  }

  /** Answers with JSON, which is cached for as long as the pack is in memory. */
  function fromPack(bodyOf: (pack: Pack) => object | Promise<object>): RequestHandler<{ hash: string }> {
    const bodies = new WeakMap<Pack, Uint8Array>();
    return async (request, response, next) => {
      const { hash } = request.params;
      const pack = packs.find(hash)?.pack ?? (await archive.pack(hash));
      if (!pack) return next();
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
      if (!bytes) return next();
      response.type(extname(id)).set('Content-Security-Policy', MEDIA_POLICY);
      if (!sendRange(request, response, bytes)) await send(request, response, extname(id), bytes);
    });
}
