import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { HOLDLINE } from './server.ts';

/** Runs the built `holdline` to its end, or until `interrupt` presses Ctrl-C. */
export function holdline(...args: (string | number)[]) {
  let child;
  const ended = new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { maxBuffer: 2 ** 26 };
    child = execFile(process.execPath, [HOLDLINE, ...args.map(String)], options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { interrupt: () => (child.kill('SIGINT'), ended) });
}

/** The path of a file that lasts as long as the test. */
export function scratchFile(name: string, content: string | Uint8Array = ''): string {
  const folder = mkdtempSync(join(tmpdir(), 'holdline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
