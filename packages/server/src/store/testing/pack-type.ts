// Asks the compiler about `Pack`, since a sample would show only the fields that it happens to have.
import { join } from 'node:path';
import ts from 'typescript';

const PROBE = join(import.meta.dirname, 'probe.ts');
const OPTIONS = {
  ...{ strict: true, noEmit: true, allowImportingTsExtensions: true, skipLibCheck: true },
  ...{ module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] },
};

function compile(statement: string) {
  const host = ts.createCompilerHost(OPTIONS);
  const text = `import type { Pack } from '@holdline/shared/content/pack'; ${statement}`;
  const program = ts.createProgram([PROBE], OPTIONS, {
    ...host,
    getSourceFile: (name, ...rest) =>
      join(name) === PROBE ? ts.createSourceFile(name, text, rest[0]) : host.getSourceFile(name, ...rest),
  });
  return { program, source: program.getSourceFile(PROBE) };
}

/** What keeps this JSON from being a `Pack` of today. */
export function typeErrorsOf(pack: object): string[] {
  const { program, source } = compile(`const pack: Pack = ${JSON.stringify(pack)};`);
  return program
    .getSemanticDiagnostics(source)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

/** A line for each value that a `Pack` can hold, such as `levels.[].keep.x: number`. Names of types play no part. */
export function packFields(): string[] {
  const { program, source } = compile('type Root = Pack;');
  const checker = program.getTypeChecker();

  function describe(type: ts.Type, path: string[], above: ts.Type[]): string[] {
    if (type.isUnion()) return type.types.flatMap((member) => describe(member, path, above));
    if (above.includes(type)) return [`${path.join('.')}: as ${above.length - above.indexOf(type)} levels up`];
    if (!(type.flags & ts.TypeFlags.StructuredType)) return [`${path.join('.')}: ${checker.typeToString(type)}`];
    const below = (name, inner) => describe(inner, [...path, name], [...above, type]);
    if (checker.isTupleType(type)) return checker.getTypeArguments(type).flatMap((item, index) => below(index, item));
    if (checker.isArrayType(type)) return below('[]', checker.getTypeArguments(type)[0]);
    return [
      ...checker.getIndexInfosOfType(type).flatMap((index) => below('*', index.type)),
      ...type.getProperties().flatMap((field) => below(field.name, checker.getTypeOfSymbol(field))),
    ];
  }
  return [...new Set(describe(checker.getTypeAtLocation(source.statements[1]), [], []))].sort();
}
