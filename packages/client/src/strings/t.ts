import { localText, type LocalText } from '@holdline/shared/content/text';
import { settings } from '../storage/settings.ts';
import { fill, type ParameterOf, type Phrases } from './phrases.ts';
import { TABLE } from './table.ts';

type Arguments<Phrase extends Phrases[string]> = [ParameterOf<Phrase[number]>] extends [never]
  ? []
  : [parameters: Record<ParameterOf<Phrase[number]>, string | number>];

/** Makes a `t` for one table. A screen that is loaded lazily has a table of its own, which is then loaded with it. */
export function translator<Table extends Phrases>(
  table: Table,
): <Key extends keyof Table>(key: Key, ...parameters: Arguments<Table[Key]>) => string {
  return (key, ...[parameters]) => {
    const [en, zh] = table[key] as Phrases[string];
    return fill({ en, zh }[settings.language.value], parameters ?? {});
  };
}

/** Interface text in the player's language. A component that calls it is redrawn when the language changes. */
export const t = translator(TABLE);

/** A pack's own wording, in the player's language. */
export function packText(text: LocalText): string {
  return localText(text, settings.language.value);
}
