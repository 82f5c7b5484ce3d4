// Draws the default pack's pictures and maps, and the menus' artwork. Run: npx tsx art/build.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { artFiles } from './files.ts';

for (const [path, text] of artFiles()) {
  const file = join(import.meta.dirname, '..', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
