// Finds the parts of an invitation in what somebody has typed or pasted.
import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from './code.ts';

/** Node and browsers both have it, and shared code is checked with the types of neither. */
declare const URLSearchParams: new (query: string) => { get(name: string): string | null };

const GAP = String.raw`[\s\p{Dash}]`;
/** Any letter or digit matches, so that a mistyped code is reported as it was typed. */
const LEADING_CODE = new RegExp(`^${GAP}*[A-Z0-9](?:${GAP}*[A-Z0-9]){${CODE_LENGTH - 1}}(?![A-Z0-9])`, 'iu');
const HALF_CODE = `[${CODE_ALPHABET}]{${CODE_LENGTH / 2}}`;
const CODE_AMONG_WORDS = new RegExp(`(?:^|[^A-Z0-9])(${HALF_CODE}${GAP}*${HALF_CODE})(?![A-Z0-9])`, 'iu');

/** A code has no vowels, so it can be found among ordinary words. */
export function codeAmongWords(text: string): string | undefined {
  return CODE_AMONG_WORDS.exec(text)?.[1];
}

/** Extracts the code from the start of a path, because chat apps may include the following words in a link. */
export function leadingCode(path: string): string {
  // Unlike `decodeURIComponent`, this doesn't throw on a stray percent sign.
  const text = (new URLSearchParams(`code=${path}`).get('code') ?? '').normalize('NFKC');
  return normalizeCode(LEADING_CODE.exec(text)?.[0] ?? text).replace(/\p{P}+$/u, '');
}

/** A secret has only URL-safe characters, so it ends where a chat app's additions begin. */
export function secretIn(query: string, name: string): string | undefined {
  return new RegExp(String.raw`(?:^|[&?])${name}=([\w-]+)`).exec(query)?.[1];
}
