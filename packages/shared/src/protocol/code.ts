/** No vowels, so no words; and nothing that is easily taken for something else (0 O, 1 I L, 5 S, 8 B, M N, U V). */
export const CODE_ALPHABET = 'CDFGHJKMPQRTWXYZ234679';
export const CODE_LENGTH = 6;

/** A code as somebody typed it, to the room id. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Dash}]/gu, '')
    .toUpperCase();
}

/** In two halves, to read aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
