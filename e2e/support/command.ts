import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { HOLDLINE } from './server.ts';

/** Runs the built `holdline` to its end. */
export function holdline(...args: (string | number)[]): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, [HOLDLINE, ...args.map(String)], { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
}

/** The path of a file that lasts as long as the test. */
export function scratchFile(name: string, content: string | Uint8Array = ''): string {
  const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
