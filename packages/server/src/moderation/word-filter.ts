import { skeletonOf } from '../match/look-alikes.ts';

const GAP = ' ';
/** What may stand between the words of a phrase. */
const SEPARATOR = /[\s\p{Dash}_,.，、]/u;
const WORD_CHARACTER = /[\p{Letter}\p{Number}]/u;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;

export interface Entry {
  text: string;
  /** Whether more of a word may come before it, and after it. */
  isOpenAtStart: boolean;
  isOpenAtEnd: boolean;
}

/** A character with the accents and invisible characters that follow it, or a run of separators. */
interface Unit {
  skeleton: string;
  typed: string;
  kind: 'word' | 'unspaced' | 'other';
}

interface Node {
  next?: Map<string, Node>;
  /** The entries that end here. There are at most eight, one for each mix of the three flags. */
  ends?: Map<string, Omit<Entry, 'text'> & { hasLetter: boolean }>;
}

const hasLetterIn = (text: string): boolean => /\p{Letter}/u.test(text);

function unitsOf(text: string): Unit[] {
  const units: Unit[] = [];
  for (const typed of text) {
    // JavaScript counts the zero-width no-break space as white space.
    const skeleton = typed !== '\uFEFF' && SEPARATOR.test(typed) ? GAP : skeletonOf(typed);
    const last = units.at(-1);
    if (last && (skeleton === '' || (skeleton === GAP && last.skeleton === GAP))) last.typed += typed;
    else units.push({ skeleton, typed, kind: kindOf(typed, skeleton) });
  }
  // Where words have no spaces between them, one that is put in changes nothing.
  units.forEach((unit, index) => {
    const isBesideUnspaced = units[index - 1]?.kind === 'unspaced' || units[index + 1]?.kind === 'unspaced';
    if (unit.skeleton === GAP && isBesideUnspaced) unit.skeleton = '';
  });
  return units;
}

function kindOf(typed: string, skeleton: string): Unit['kind'] {
  // A circled letter is a symbol until it is decomposed.
  if (skeleton === '' || !WORD_CHARACTER.test(typed.normalize('NFKD'))) return 'other';
  return UNSPACED.test(typed) ? 'unspaced' : 'word';
}

const isBlank = ({ skeleton }: Unit): boolean => skeleton.trim() === '';

/**
 * Masks the entries of a word list. They are kept in a trie, which is walked from each character of a text. So the
 * time grows with the text's length times that of the longest entry, and not with the number of entries.
 */
export class WordFilter {
  private readonly root: Node = {};

  /** Returns false if the entry has nothing to match. */
  add({ text, isOpenAtStart, isOpenAtEnd }: Entry): boolean {
    const skeleton = unitsOf(text)
      .map((unit) => unit.skeleton)
      .join('')
      .trim();
    if (!skeleton) return false;
    let node = this.root;
    for (const character of skeleton) {
      const child = node.next?.get(character) ?? {};
      (node.next ??= new Map()).set(character, child);
      node = child;
    }
    const flags = { isOpenAtStart, isOpenAtEnd, hasLetter: hasLetterIn(text) };
    (node.ends ??= new Map()).set(JSON.stringify(flags), flags);
    return true;
  }

  /** Each masked character becomes one star, so the text never grows. */
  mask(text: string): string {
    const units = unitsOf(text);
    let maskedUpTo = 0;
    return units
      .map((unit, index) => {
        if (unit.skeleton === GAP) return unit.typed;
        if (!isBlank(unit)) maskedUpTo = Math.max(maskedUpTo, this.endOfMatch(units, index));
        return index < maskedUpTo && !isBlank(unit) ? '*' : unit.typed;
      })
      .join('');
  }

  /** The index after the longest match that begins at `start`, or 0. */
  private endOfMatch(units: Unit[], start: number): number {
    const isInsideWord = (index: number): boolean => units[index - 1]?.kind === 'word' && units[index]?.kind === 'word';
    let node: Node | undefined = this.root;
    let [end, sawLetter] = [0, false];
    for (let index = start; node && index < units.length; index++) {
      const { skeleton, typed } = units[index] as Unit;
      for (const character of skeleton) node = node?.next?.get(character);
      sawLetter ||= hasLetterIn(typed.normalize('NFKD'));
      for (const { isOpenAtStart, isOpenAtEnd, hasLetter } of node?.ends?.values() ?? []) {
        const isWhole = (isOpenAtStart || !isInsideWord(start)) && (isOpenAtEnd || !isInsideWord(index + 1));
        // Digits can stand for letters in a word, but a plain number is no word.
        if (isWhole && sawLetter === hasLetter) end = index + 1;
      }
    }
    return end;
  }
}
