import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router, type Request, type Response } from 'express';
import type { Pack } from '@holdline/shared/content/pack';
import { askPlugins, type ServerParts } from '../hosting/plugin.ts';

export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** A pack's SVG is a stranger's document. Opened by itself, it runs no script and has no origin. */
const MEDIA_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
const COMPRESSIBLE = new Set(['.json', '.svg', '.bmp', '.wav']);

/** Packs and their files, by content hash and from memory: no path from a request ever reaches the disk. */
export function contentRoutes({ packs, plugins }: ServerParts): Router {
  const jsonOfPack = new WeakMap<Pack, Uint8Array>();
  const zipped = new WeakMap<Uint8Array, Promise<Buffer>>();

  async function send(request: Request, response: Response, extension: string, bytes: Uint8Array): Promise<void> {
    response.type(extension).set('Cache-Control', CACHE_FOR_EVER).vary('Accept-Encoding');
    if (!COMPRESSIBLE.has(extension) || !request.acceptsEncodings('gzip')) return void response.end(bytes);
    const zipping = zipped.get(bytes) ?? promisify(gzip)(bytes);
    zipped.set(bytes, zipping);
    response.set('Content-Encoding', 'gzip').end(await zipping);
  }

  return Router()
    .get('/api/packs/:hash', async (request, response, next) => {
      const { hash } = request.params;
      const pack = packs.find(hash)?.pack ?? (await askPlugins(plugins, (plugin) => plugin.findPack?.(hash)));
      if (!pack) return next();
      const bytes = jsonOfPack.get(pack) ?? Buffer.from(JSON.stringify(pack));
      jsonOfPack.set(pack, bytes);
      await send(request, response, '.json', bytes);
    })
    .get('/media/:id', async (request, response, next) => {
      const { id } = request.params;
      const bytes = packs.findAsset(id) ?? (await askPlugins(plugins, (plugin) => plugin.findAsset?.(id)));
      if (!bytes) return next();
      await send(request, response.set('Content-Security-Policy', MEDIA_POLICY), extname(id), bytes);
    });
}
