import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const GAME_SERVER = 'http://127.0.0.1:2567';
/** A room's socket is at /<process id>/<match code>. */
const ROOM_SOCKET = String.raw`^/[^/]+/[^/]+\?sessionId=`;

const PHASER = join(createRequire(import.meta.url).resolve('phaser/package.json'), '..');

/** Phaser's own core entry has no physics, tile maps or particles, which saves a fifth of a first visit's bytes. */
const PHASER_CORE = {
  alias: { phaser: join(PHASER, 'src/phaser-core.js') },
  // The switches that Phaser's source expects its bundler to set.
  define: {
    global: 'globalThis',
    'typeof CANVAS_RENDERER': 'true',
    'typeof WEBGL_RENDERER': 'true',
    'typeof WEBGL_DEBUG': 'false',
    'typeof FEATURE_SOUND': 'false',
    'typeof PLUGIN_CAMERA3D': 'false',
    'typeof PLUGIN_FBINSTANT': 'false',
  },
};

export default defineConfig({
  resolve: { alias: PHASER_CORE.alias },
  define: PHASER_CORE.define,
  optimizeDeps: { rolldownOptions: { transform: { define: PHASER_CORE.define } } },
  // Relative, so that one build works at any sub-path.
  base: './',
  build: {
    // The oldest browsers that the README names.
    target: ['chrome111', 'firefox115', 'safari16', 'ios16'],
    // The content security policy allows no fonts from data: URLs.
    assetsInlineLimit: 0,
    // In kB. Phaser is one chunk, loaded after the menu.
    chunkSizeWarningLimit: 1200,
    // Shared code is grouped into two chunks. A dozen small files would each cost a round trip on a slow connection.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'menus', tags: ['$initial'], priority: 1 },
            { name: 'match', minShareCount: 2 },
          ],
        },
      },
    },
  },
  server: {
    proxy: {
      '^/(api|media|matchmake)/': { target: GAME_SERVER },
      [ROOM_SOCKET]: { target: GAME_SERVER, ws: true },
    },
  },
});
