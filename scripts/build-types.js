// Writes the types of the package's entry points. The libraries that are bundled must not show in them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const packages = join(import.meta.dirname, '../packages');
const SPECIFIER = /(?<=from ')[^']+/g;

/** The modules whose types the package depends on. */
const INSTALLED_TYPES = ['express'];

const REQUESTS_FILE = join(packages, 'shared/src/protocol/requests.ts');
/** The types in that file that do not refer to zod, once `Requests` is written out. */
const PLAIN_TYPES = [
  'RequestType',
  'Payload',
  'ActionRequest',
  'Seating',
  'Spectator',
  'AnswerFields',
  'AnswerTo',
  'Requester',
];

/** An object type in braces, with each member's comment. */
function membersOf(checker, type, printType) {
  const members = type.getProperties().map((member) => {
    const comment = ts.displayPartsToString(member.getDocumentationComment(checker));
    const name = member.flags & ts.SymbolFlags.Optional ? `${member.name}?` : member.name;
    return `${comment && `/** ${comment} */\n`}${name}: ${printType(checker.getTypeOfSymbol(member))};\n`;
  });
  return members.length > 0 ? `{\n${members.join('')}}` : 'Record<string, never>';
}

/** The payload types are inferred from zod schemas. The compiler resolves them here, so a bot needs no zod. */
function requestTypes() {
  const { options } = ts.getParsedCommandLineOfConfigFile(join(packages, 'shared/tsconfig.json'), {}, ts.sys);
  const program = ts.createProgram([REQUESTS_FILE], options);
  const checker = program.getTypeChecker();
  const { statements } = program.getSourceFile(REQUESTS_FILE);

  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const printField = (type) => checker.typeToString(type, undefined, flags);
  const requests = checker.getTypeAtLocation(statements.find(({ name }) => name?.text === 'Requests'));
  const plain = statements.filter(
    ({ name, importClause }) => importClause?.isTypeOnly || PLAIN_TYPES.includes(name?.text),
  );
  return `${plain.map((statement) => statement.getFullText()).join('')}
/** Every request, and its payload. */
export interface Requests ${membersOf(checker, requests, (payload) => membersOf(checker, payload, printField))}`;
}

function sourceOf(specifier, importer) {
  if (specifier.startsWith('.')) return join(dirname(importer), specifier);
  const shared = /^@holdline\/shared\/(.+)/.exec(specifier);
  if (!shared) throw new Error(`${importer} would make the public types depend on ${specifier}`);
  return join(packages, 'shared/src', `${shared[1]}.ts`);
}

export function buildTypes(entryFiles, outDir) {
  const sources = new Set(entryFiles);
  for (const source of sources) {
    const text = source === REQUESTS_FILE ? requestTypes() : readFileSync(source, 'utf8');
    const { outputText, diagnostics } = ts.transpileDeclaration(text, { fileName: source, reportDiagnostics: true });
    // A type that can't be told from this file alone would be written as `any`.
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
    const declarations = outputText.replace(SPECIFIER, (specifier) => {
      if (INSTALLED_TYPES.includes(specifier)) return specifier;
      const imported = sourceOf(specifier, source);
      sources.add(imported);
      return `./${relative(dirname(source), imported).replaceAll('\\', '/').replace(/\.ts$/, '.js')}`;
    });
    const path = join(outDir, relative(packages, source).replace(/\.ts$/, '.d.ts'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, declarations);
  }
}
