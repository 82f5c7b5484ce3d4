import { localText, type LocalText } from '@holdline/shared/content/text';
import { settings } from '../storage/settings.ts';
import { fill, type ParameterOf } from './phrases.ts';
import { TABLE } from './table.ts';

type StringKey = keyof typeof TABLE;

type ParametersOf<Key extends StringKey> = ParameterOf<(typeof TABLE)[Key][number]>;
type Arguments<Key extends StringKey> = [ParametersOf<Key>] extends [never]
  ? []
  : [parameters: Record<ParametersOf<Key>, string | number>];

/** Interface text in the player's language. A component that calls it is redrawn when the language changes. */
export function t<Key extends StringKey>(key: Key, ...[parameters]: Arguments<Key>): string {
  const [en, zh] = TABLE[key];
  return fill({ en, zh }[settings.language.value], parameters ?? {});
}

/** A pack's own wording, in the player's language. */
export function packText(text: LocalText): string {
  return localText(text, settings.language.value);
}
