import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { refuseTooMany } from './memory-limits.ts';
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
 * Parses JSON with comments and trailing commas, or throws `Unreadable` with the line. Accents are composed, so that
 * names that look the same are equal. `onItem` is called with a list's key before each item is added to it. It may
 * throw to stop at a limit, before the rest of the file fills the memory.
 */
export function parseJson(text: string, onItem?: (list: string) => void): unknown {
  if (!text.trim()) throw new Unreadable('the file is empty.');
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  /** For each of `open`: the key that it is under, and how many keys it has. */
  const names = [''];
  const sizes = [0];
  let key = '';
  let [values, brackets] = [0, 0];
  // Composing is slow, and plain ASCII has nothing to compose.
  const compose = /[^\0-~]|\\u/.test(text) ? (typed: string) => typed.normalize() : (typed: string) => typed;
  const fail = (line: number, column: number, message: string): never => {
    throw new Unreadable(`line ${line + 1}, column ${column + 1}: ${message}.`);
  };
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    refuseTooMany('values', ++values);
    if (!Array.isArray(parent)) return void (parent[key] = value);
    onItem?.(names.at(-1) ?? '');
    parent.push(value);
  };
  const begin = (value: unknown[] | Record<string, unknown>, line: number, column: number): void => {
    if (open.length > LIMITS.nesting) fail(line, column, `brackets nest deeper than the limit of ${LIMITS.nesting}`);
    refuseTooMany('objects and lists', ++brackets);
    add(value);
    names.push(Array.isArray(open.at(-1)) ? '' : key);
    sizes.push(0);
    open.push(value);
  };
  const end = (): void => {
    open.pop();
    names.pop();
    sizes.pop();
  };
  // The library's own `parse` has no depth limit, and silently lets a repeated key replace the first.
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: (value: unknown) => add(typeof value === 'string' ? compose(value) : value),
      onObjectProperty: (typed, _offset, _length, line, column) => {
        const name = compose(typed);
        const size = (sizes.pop() ?? 0) + 1;
        sizes.push(size);
        refuseTooMany('keys in one object', size);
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
