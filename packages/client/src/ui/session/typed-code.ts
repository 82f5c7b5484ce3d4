import { signal } from '@preact/signals';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';

/** The code field's text. It is kept until a match is joined, so that a typo can be corrected. */
export const typedCode = signal('');

export function editCode(code: string): void {
  typedCode.value = code;
  go(HOME, { replace: true });
}
