export const GENERATED =
  '<!-- `npm run docs` writes this page. To change it, edit the definitions that it is made from. -->';

export const code = (text: string): string => `\`${text}\``;
export const figure = (value: number): string => value.toLocaleString('en');

/** Prettier lines the columns up afterwards. */
export function table(headings: string[], rows: string[][]): string {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`).join('\n');
}

/** Descriptions are plain text, for terminals and editors. In a page, their quoted words and flags become code. */
export function prose(text: string): string {
  return text.replace(/"([^"]+)"|--[a-z-]+/g, (flag, quoted?: string) => code(quoted ?? flag));
}

export function choices(values: readonly unknown[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map((value) => code(String(value))));
}

/** Zod and the flags use the largest safe integers to mean that there is no bound. */
export function range(min = -Infinity, max = Infinity): string {
  if (max < Number.MAX_SAFE_INTEGER) return `${figure(min)} to ${figure(max)}`;
  return min > Number.MIN_SAFE_INTEGER ? `${figure(min)} or more` : '';
}

/** Throws if the description is missing, so that no flag or key reaches a page without one. */
export function described(name: string, description: string | undefined): string {
  if (!description) throw new Error(`${name} has no description. Add one to its definition.`);
  return description;
}
