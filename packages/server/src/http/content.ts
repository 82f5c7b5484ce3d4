import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { withoutMapArt } from '@holdline/shared/content/lean-pack';
import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import { bundledIds, MAX_BUNDLE_IDS } from '@holdline/shared/content/sprite-bundle';
import { bundleSprites } from '../content/bundle-sprites.ts';
import { Refused } from '../refused.ts';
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
    return (await packs.readAsset(id)) ?? archive.media(id);
  }

  async function send(request: Request, response: Response, extension: string, bytes: Uint8Array): Promise<void> {
    response.type(extension).set('Cache-Control', CACHE_FOR_EVER).vary('Accept-Encoding');
    if (!COMPRESSIBLE.has(extension) || !request.acceptsEncodings('gzip')) return void response.end(bytes);
    const zipping = zipped.get(bytes) ?? promisify(gzip)(bytes);
    zipped.set(bytes, zipping);
    response.set('Content-Encoding', 'gzip').end(await zipping);
  }

  /** Answers with the JSON of a part of a pack, which is cached for as long as that part is in memory. */
  function fromPack<Part extends object>(
    partOf: (pack: Pack, level?: string) => Part | undefined,
    bodyOf: (part: Part) => object | Promise<object> = (part) => part,
  ): RequestHandler<{ hash: string; level?: string }> {
    const bodies = new WeakMap<Part, Uint8Array>();
    return async (request, response, next) => {
      const { hash, level } = request.params;
      const pack = (await packs.readPack(hash)) ?? (await archive.pack(hash));
      const part = pack && partOf(pack, level);
      if (!part) return next();
      const bytes = bodies.get(part) ?? Buffer.from(JSON.stringify(await bodyOf(part)));
      bodies.set(part, bytes);
      await send(request, response, '.json', bytes);
    };
  }

  const whole = (pack: Pack): Pack => pack;
  const mapArt = fromPack((pack, level) => pack.levels[Number(level) - 1]?.art);
  const allSprites = fromPack(whole, (pack) => bundleSprites(bundledIds(pack), findAsset));
  return Router()
    .get('/api/packs/:hash', fromPack(whole))
    .get('/api/packs/:hash/lean', fromPack(whole, withoutMapArt))
    .get('/api/packs/:hash/maps/:level', mapArt)
    .get('/api/packs/:hash/sprites', allSprites)
    .get('/api/sprites', async (request, response) => {
      const ids = typeof request.query.ids === 'string' ? request.query.ids.split(',') : [];
      if (ids.length === 0 || ids.length > MAX_BUNDLE_IDS) throw new Refused('invalid');
      // Never from the store, so that one request can't ask it for a hundred files.
      const bundle = await bundleSprites(ids, (id) => packs.readAsset(id));
      await send(request, response, '.json', Buffer.from(JSON.stringify(bundle)));
    })
    .get('/media/:id', async (request, response, next) => {
      const { id } = request.params;
      const bytes = await findAsset(id);
      if (!bytes) return next();
      response.type(extname(id)).set('Content-Security-Policy', MEDIA_POLICY);
      if (!sendRange(request, response, bytes)) await send(request, response, extname(id), bytes);
    });
}
