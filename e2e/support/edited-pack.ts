import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './server.ts';

const SPRITE_FOLDERS = ['classes', 'heroes', 'enemies', 'effects'];

export interface PackOptions {
  /**
   * Keeps the sprite sheets of units and effects. By default they are removed and the client draws placeholders,
   * because drawing the sheets takes half of the CPU time that a page needs to reach a battle.
   */
  sprites?: boolean;
}

type Edit = (name: string, change: (data) => void) => void;

/** A copy of the default pack in a temporary folder, with the data files that `changes` edits. */
export function editedPack(changes: (edit: Edit) => void, { sprites = false }: PackOptions = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-pack-'));
  cpSync(join(ROOT, 'content'), dir, { recursive: true });
  if (!sprites) for (const name of SPRITE_FOLDERS) rmSync(join(dir, 'assets/textures', name), { recursive: true });
  changes((name, change) => {
    const path = join(dir, `assets/data/${name}.json`);
    const data = JSON.parse(readFileSync(path, 'utf8'));
    change(data);
    writeFileSync(path, JSON.stringify(data));
  });
  return { dir, remove: () => rmSync(dir, { recursive: true }) };
}
