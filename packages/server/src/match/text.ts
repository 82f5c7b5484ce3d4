import type { Reason } from '@holdline/shared/protocol/answers';

/** Replaces the characters that one line of text cannot hold, and trims it. */
export function sanitizeText(typed: string): string {
  // Half of a surrogate pair has no UTF-8 form, and would corrupt the encoded state.
  return typed
    .replace(/\p{Control}/gu, ' ')
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .trim();
}

/** Refuses text that is empty or has more than `limit` code points, once it is sanitized. */
export function textRefusal(typed: string, limit: number): Reason | null {
  const { length } = [...sanitizeText(typed)];
  if (length > limit) return 'too_long';
  return length === 0 ? 'invalid' : null;
}
