import { Worker, type WorkerOptions } from 'node:worker_threads';
import { IS_BUNDLED } from './paths.ts';

/** Starts the worker whose source is at `source`, and which scripts/bundle.js calls `bundle`. */
export function startThread(bundle: string, source: URL, options: WorkerOptions): Worker {
  // A host program's flags are not passed on: with `--input-type`, for one, the thread would not start.
  if (IS_BUNDLED) return new Worker(new URL(`${bundle}.js`, import.meta.url), { execArgv: [], ...options });
  // Run from source, a thread has to load TypeScript for itself.
  const [tsx, entry] = [import.meta.resolve('tsx/esm/api'), source.href];
  const code = `import(${JSON.stringify(tsx)}).then((tsx) => (tsx.register(), import(${JSON.stringify(entry)})))`;
  return new Worker(code, { ...options, eval: true });
}
