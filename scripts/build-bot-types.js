// Writes the types of `holdline/bot`. They refer only to each other, so a bot's author needs no other package.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const packages = join(import.meta.dirname, '../packages');
const SPECIFIER = /(?<=from ')[^']+/g;

function sourceOf(specifier, importer) {
  if (specifier.startsWith('.')) return join(dirname(importer), specifier);
  const shared = /^@holdline\/shared\/(.+)/.exec(specifier);
  if (!shared) throw new Error(`${importer} would make the bot's types depend on ${specifier}`);
  return join(packages, 'shared/src', `${shared[1]}.ts`);
}

export function buildBotTypes(outDir) {
  const sources = new Set([join(packages, 'server/src/bots/api/index.ts')]);
  for (const source of sources) {
    const { outputText } = ts.transpileDeclaration(readFileSync(source, 'utf8'), { fileName: source });
    const declarations = outputText.replace(SPECIFIER, (specifier) => {
      const imported = sourceOf(specifier, source);
      sources.add(imported);
      return `./${relative(dirname(source), imported).replaceAll('\\', '/').replace(/\.ts$/, '.js')}`;
    });
    const path = join(outDir, relative(packages, source).replace(/\.ts$/, '.d.ts'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, declarations);
  }
}
