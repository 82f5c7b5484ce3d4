import { distance } from 'fastest-levenshtein';
import { quote } from './report.ts';

const MOST_LISTED = 12;

function bare(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The known name that `typed` is most likely a slip for. */
export function nearMatch(typed: string, known: Iterable<string>): string | undefined {
  const wanted = bare(typed);
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.ceil(wanted.length / 2)) + 1;
  for (const name of known) {
    if (Math.abs(name.length - typed.length) > 8) continue;
    const edits = distance(wanted, bare(name));
    if (edits < fewestEdits) [best, fewestEdits] = [name, edits];
  }
  return best;
}

/** At most one edit away, or the same letters in another order. For places where unknown words are welcome. */
export function isAlmost(word: string, typed: string): boolean {
  const letters = (text: string): string => [...text].sort().join('');
  return typed.length <= word.length + 1 && (distance(word, typed) <= 1 || letters(word) === letters(typed));
}

/** A sentence that offers the near match, or else the names to choose from. */
export function suggestion(typed: string, known: readonly string[]): string {
  const match = nearMatch(typed, known);
  if (match !== undefined) return `Did you mean ${quote(match)}?`;
  if (known.length === 0) return 'There are none yet.';
  return `Choose from ${known.slice(0, MOST_LISTED).join(', ')}${known.length > MOST_LISTED ? ', …' : '.'}`;
}
