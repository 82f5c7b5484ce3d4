// Node's module hooks for users' TypeScript. `importUserModule` registers them, and they run in a thread of their own.
import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { transform } from 'sucrase';

const isTypeScript = (url = ''): boolean => /^file:[^?#]*\.m?ts([?#]|$)/.test(url);

/** TypeScript lets `./helper.js` and `./helper` stand for `./helper.ts`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!isTypeScript(context.parentURL) || !specifier.startsWith('.')) throw error;
    for (const source of [specifier.replace(/\.(m?)js$/, '.$1ts'), `${specifier}.ts`, `${specifier}/index.ts`]) {
      try {
        return await next(source, context);
      } catch {
        // The first error is the one that names what the user wrote.
      }
    }
    throw error;
  }
};

/** Sucrase leaves every statement on its line, so errors need no source map. */
export const load: LoadHook = async (url, context, next) => {
  if (!isTypeScript(url)) return next(url, context);
  const text = new TextDecoder().decode(await readFile(new URL(url)));
  try {
    const { code } = transform(text, { transforms: ['typescript'], disableESTransforms: true });
    return { format: 'module', source: code, shortCircuit: true };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const failure = new SyntaxError(message.replace(/ \(\d+:\d+\)$/, ''));
    // Node's own syntax errors begin with their place in the same way.
    failure.stack = `${url}:${loc?.line ?? 1}\n${String(failure)}`;
    throw failure;
  }
};
