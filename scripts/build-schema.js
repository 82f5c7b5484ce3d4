// Writes the replicated state's classes as one file with no imports of ours, for Colyseus's `schema-codegen`.
import { Buffer } from 'node:buffer';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';

const root = resolve(import.meta.dirname, '..');
const HEADER = `// The state of a Holdline match, for schema-codegen. docs/clients.md says how to use it.
// The build writes this file from the server's own classes.
import { schema, t } from '@colyseus/schema';`;

/** The real root class, and the files that define it. */
async function loadState() {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['packages/shared/src/state/match-state.ts'],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const { MatchState } = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`
  );
  return { MatchState, files: Object.keys(metafile.inputs).filter((path) => path.includes('shared/src/state/')) };
}

/** The doc comments of classes and types by name, and of fields by `Class.field`. */
function commentsIn(files) {
  const comments = new Map();
  const docOf = (node) => node.jsDoc?.at(-1).getText();
  for (const file of files) {
    const source = ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest, true);
    for (const statement of source.statements) {
      if (ts.isTypeAliasDeclaration(statement) && docOf(statement)) comments.set(statement.name.text, docOf(statement));
      const [{ name, initializer } = {}] = statement.declarationList?.declarations ?? [];
      if (initializer?.expression?.getText() !== 'schema') continue;
      comments.set(name.text, docOf(statement));
      for (const field of initializer.arguments[0].properties) {
        // A field such as `t.string<CueKind>()` is explained where its values are listed.
        const values = /<(\w+)>/.exec(field.initializer.getText())?.[1];
        comments.set(`${name.text}.${field.name.text}`, docOf(field) ?? comments.get(values));
      }
    }
  }
  return comments;
}

/** In the order of their indexes on the wire. */
function fieldsOf(Class) {
  const metadata = Class[Symbol.metadata];
  const fields = [];
  while (metadata[fields.length]) fields.push(metadata[fields.length]);
  return fields;
}

/** Adds the declaration of `Class` to `declarations`, after those of the classes that it holds. */
function declare(Class, comments, declarations) {
  if (declarations.has(Class)) return;
  const defaults = new Class();
  const comment = (key, indent) =>
    comments.get(key)
      ? `${comments.get(key).replace(/^ *(\/?)\*/gm, (_, slash) => `${indent}${slash || ' '}*`)}\n`
      : '';

  const builderOf = ({ name, type }) => {
    if (typeof type === 'string')
      return `t.${type}().${defaults[name] === undefined ? 'optional()' : `default(${JSON.stringify(defaults[name])})`}`;
    const [kind, child] = typeof type === 'function' ? ['ref', type] : Object.entries(type)[0];
    if (typeof child === 'string') return `t.${kind}(${JSON.stringify(child)})`;
    declare(child, comments, declarations);
    return `t.${kind}(${child.name})`;
  };
  const { name } = Class;
  const lines = fieldsOf(Class).map(
    (field) => `${comment(`${name}.${field.name}`, '  ')}  ${field.name}: ${builderOf(field)},\n`,
  );
  declarations.set(Class, `${comment(name, '')}export const ${name} = schema({\n${lines.join('')}}, "${name}");`);
}

export async function buildSchema(outDir) {
  const { MatchState, files } = await loadState();
  const declarations = new Map();
  declare(MatchState, commentsIn(files), declarations);
  mkdirSync(outDir, { recursive: true });
  writeFileSync(join(outDir, 'match-state.ts'), `${[HEADER, ...declarations.values()].join('\n\n')}\n`);
}
