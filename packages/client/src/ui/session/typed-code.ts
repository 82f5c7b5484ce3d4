import { signal } from '@preact/signals';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';

/** Kept until a match has been entered, so that a code with one wrong letter needn't be typed again. */
export const typedCode = signal('');

export function editCode(code: string): void {
  typedCode.value = code;
  go(HOME, { replace: true });
}
