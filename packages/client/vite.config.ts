import { defineConfig } from 'vite';

const GAME_SERVER = 'http://127.0.0.1:2567';
/** A room's socket is at /<process id>/<match code>. */
const ROOM_SOCKET = String.raw`^/[^/]+/[^/]+\?sessionId=`;

export default defineConfig({
  // Relative, so that one build works at any sub-path.
  base: './',
  build: {
    // The oldest browsers that the README names.
    target: ['chrome111', 'firefox115', 'safari16', 'ios16'],
    // The content security policy allows no fonts from data: URLs.
    assetsInlineLimit: 0,
    // In kB. Phaser is one chunk, loaded after the menu.
    chunkSizeWarningLimit: 2000,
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
