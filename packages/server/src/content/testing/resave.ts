import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';

export function allLayers(parent) {
  return parent.layers.flatMap((layer) => (layer.layers ? [layer, ...allLayers(layer)] : layer));
}

export function allObjects(map) {
  return allLayers(map).flatMap((layer) => layer.objects ?? []);
}

/** A zstd frame of one uncompressed block, since Node 20 has no zstd. Tiled compresses it properly on export. */
export function zstdFrame(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

const COMPRESSORS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdFrame };

export function toBase64(map, compression) {
  for (const layer of allLayers(map).filter(({ type }) => type === 'tilelayer')) {
    Object.assign(layer, { encoding: 'base64', compression });
    for (const part of layer.chunks ?? [layer])
      part.data = COMPRESSORS[compression](Buffer.from(Uint32Array.from(part.data).buffer)).toString('base64');
  }
}

/** Chunks of 16 × 16 that begin at -16, -16. `shift` moves every tile by whole cells, and its layer back. */
export function toInfinite(map, shift = 0) {
  map.infinite = true;
  for (const layer of allLayers(map).filter(({ data }) => data)) {
    const { data, width, height } = layer;
    const gidAt = (x, y) => (x >= 0 && x < width && y >= 0 && y < height ? data[y * width + x] : 0);
    layer.chunks = [];
    for (let x = -16; x < width; x += 16)
      for (let y = -16; y < height; y += 16) {
        const gids = Array.from({ length: 256 }, (_, at) => gidAt(x + (at % 16) - shift, y + (at >> 4) - shift));
        layer.chunks.push({ x, y, width: 16, height: 16, data: gids });
      }
    layer.offsetx = (layer.offsetx ?? 0) - shift * map.tilewidth;
    layer.offsety = (layer.offsety ?? 0) - shift * map.tileheight;
    delete layer.data;
  }
}

/** Runs `tiled` or `tmxrasterizer` with no screen, and with its settings kept in `dir`. */
export function runTiled(program, args, dir) {
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: 'offscreen',
    XDG_CONFIG_HOME: dir,
    XDG_DATA_HOME: dir,
    XDG_RUNTIME_DIR: dir,
  };
  // Given relative paths, Tiled 1.8 writes wrong paths to pictures.
  const absolute = args.map((arg) => (arg.includes('.') ? resolve(dir, arg) : arg));
  execFileSync(program, absolute, { env, stdio: 'pipe' });
}
