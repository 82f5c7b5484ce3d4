import { distance } from 'fastest-levenshtein';
import { quote } from './report.ts';

const MAX_LISTED = 50;

function bare(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

function hasSameLetters(a: string, b: string): boolean {
  return a.length === b.length && [...a].sort().join('') === [...b].sort().join('');
}

/** A name with more typos than this is probably a different word. */
function typosAllowed({ length }: string): number {
  return length <= 2 ? 0 : length <= 7 ? 1 : 2;
}

/** The known name that `typed` is most likely a typo for. Two letters that have changed places are one typo. */
export function nearMatch(typed: string, known: Iterable<string>): string | undefined {
  const wanted = bare(typed);
  let best: string | undefined;
  let fewestTypos = typosAllowed(wanted) + 1;
  for (const name of known) {
    if (Math.abs(name.length - typed.length) > 8) continue;
    const edits = distance(wanted, bare(name));
    const typos = edits === 2 && hasSameLetters(wanted, bare(name)) ? 1 : edits;
    if (typos < fewestTypos) [best, fewestTypos] = [name, typos];
  }
  return best;
}

/**
 * True for at most one edit, or the same letters in another order. This stricter test is for places that allow
 * unknown words.
 */
export function isAlmost(word: string, typed: string): boolean {
  return typed.length <= word.length + 1 && (distance(word, typed) <= 1 || hasSameLetters(word, typed));
}

/** A sentence that offers the near match, or else the names to choose from. */
export function suggestion(typed: string, known: readonly string[]): string {
  const match = nearMatch(typed, known);
  if (match !== undefined) return `Did you mean ${quote(match)}?`;
  if (known.length === 0) return 'There are none yet.';
  return `Choose from ${known.slice(0, MAX_LISTED).join(', ')}${known.length > MAX_LISTED ? ', …' : '.'}`;
}
