/** A pack's wording by language code (`en`, `zh`). A plain string in a data file is stored under `en`. */
export type LocalText = Record<string, string>;

export function localText(text: LocalText, language = 'en'): string {
  return text[language] ?? text.en ?? Object.values(text)[0] ?? '';
}
