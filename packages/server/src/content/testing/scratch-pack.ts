import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { checkPack } from '../load-pack.ts';
import { smallPack } from './small-pack.ts';

export function scratchFolder() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'holdline-pack-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(dir, path), isRaw ? content : JSON.stringify(content, null, 1));
  }
  return dir;
}

export function writePack(files) {
  return writeFiles(scratchFolder(), files);
}

export function copyPack(source) {
  const paths = readdirSync(source, { recursive: true }).filter((path) => statSync(join(source, path)).isFile());
  return writePack(Object.fromEntries(paths.map((path) => [path, readFileSync(join(source, path))])));
}

/** Checks the small pack after `edit` has changed its parts. */
export function checkEdited(edit) {
  const parts = smallPack();
  edit(parts);
  const checked = checkPack(writePack(parts.files));
  return { ...checked, pack: checked.loaded?.pack, level: checked.loaded?.pack.levels[0] };
}
