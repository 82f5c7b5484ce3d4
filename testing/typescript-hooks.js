import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const ROOT = new URL('..', import.meta.url).href;

/** Compiles as the build does. tsx would also name each closure as it is made, which slows the simulation. */
export async function load(url, context, nextLoad) {
  if (!url.startsWith(ROOT) || !url.endsWith('.ts')) return nextLoad(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader: 'ts', target: 'node20.19', sourcemap: 'inline', sourcesContent: false, sourcefile };
  const { code } = await transform(await readFile(sourcefile, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
