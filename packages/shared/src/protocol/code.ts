/** It has no vowels, so that codes spell no words, and no look-alikes (0 O, 1 I L, 5 S, 8 B, M N, U V). */
export const CODE_ALPHABET = 'CDFGHJKMPQRTWXYZ234679';
export const CODE_LENGTH = 6;

/** Converts a typed code to the room id. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Dash}]/gu, '')
    .toUpperCase();
}

/** Splits a code into two halves, which are easier to read aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
