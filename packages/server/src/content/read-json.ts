import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { quote, Unreadable } from './report.ts';

const SYNTAX_FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not a number, true, false, null, or text in straight double quotes (")',
  InvalidNumberFormat: 'write numbers like 1200 or 0.5',
  UnexpectedEndOfNumber: 'write numbers like 1200 or 0.5',
  PropertyNameExpected: 'a key in double quotes should come here. A decimal number takes a point, as in 0.5',
  ValueExpected: 'a value should come here',
  ColonExpected: 'a colon should follow the key',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the last closing bracket',
  UnexpectedEndOfComment: 'a comment has no closing */',
  UnexpectedEndOfString: 'some text has no closing quote',
  InvalidUnicode: 'write a backslash as \\\\, or use / in paths',
  InvalidEscapeCharacter: 'write a backslash as \\\\, or use / in paths',
  InvalidCharacter: 'write a tab inside text as \\t',
};

/** Drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable('this is not UTF-8 text. Save it again with the encoding UTF-8.');
  }
}

/**
 * JSON as people type it, with comments and trailing commas. Accents are composed, so that names that look the same
 * are the same. Throws `Unreadable`, naming the line.
 */
export function parseJson(text: string): unknown {
  if (!text.trim()) throw new Unreadable('the file is empty.');
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = '';
  const fail = (line: number, column: number, message: string): never => {
    throw new Unreadable(`line ${line + 1}, column ${column + 1}: ${message}.`);
  };
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (value: unknown[] | Record<string, unknown>, line: number, column: number): void => {
    if (open.length > LIMITS.nesting) fail(line, column, `brackets nest deeper than the limit of ${LIMITS.nesting}`);
    add(value);
    open.push(value);
  };
  const end = (): void => void open.pop();
  // The library's own `parse` has no depth limit, and lets a repeated key replace the first without a word.
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: (value: unknown) => add(typeof value === 'string' ? value.normalize() : value),
      onObjectProperty: (typed, _offset, _length, line, column) => {
        const name = typed.normalize();
        if (name === '__proto__') fail(line, column, 'the name "__proto__" is reserved. Choose another');
        if (Object.hasOwn(open.at(-1) ?? top, name))
          fail(line, column, `the key ${quote(name)} appears twice. Remove or rename one`);
        key = name;
      },
      onError: (code, offset, length, line, column) => {
        const near = length > 0 ? ` at ${text.slice(offset, offset + Math.min(length, 30))}` : '';
        fail(line, column, `invalid JSON${near}: ${SYNTAX_FIXES[printParseErrorCode(code)] ?? 'check the syntax'}`);
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

export function readJson(bytes: Uint8Array): unknown {
  return parseJson(decodeText(bytes));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
