// Runs the game from source. The server restarts when its code changes, and Vite reloads the page and proxies other requests.
import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const root = resolve(import.meta.dirname, '..');
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const serve = ['packages/server/src/cli/main.ts', 'serve', ...process.argv.slice(2)];

const server = spawn(process.execPath, [tsx, 'watch', '--clear-screen=false', ...serve], {
  cwd: root,
  env: { HOLDLINE_WATCH: 'on', HOLDLINE_LOG_LEVEL: 'warn', ...process.env },
  stdio: ['ignore', 'inherit', 'inherit'],
});
server.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => server.kill());
process.on('SIGINT', () => server.kill('SIGINT'));

const vite = await createServer({ root: join(root, 'packages/client'), clearScreen: false });
await vite.listen();
console.log("Open this address, not the server's, for a page that reloads on change:");
vite.printUrls();
