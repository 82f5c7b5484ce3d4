import { plainLettersOf } from '../match/look-alikes.ts';

const GAP = ' ';
/** What may stand between the words of a phrase. */
const SEPARATOR = /[\p{White_Space}\p{Dash}_,.，、]/u;
const WORD_CHARACTER = /[\p{Letter}\p{Number}\p{Mark}]/u;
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
  typed: string;
  /** What it is, and then what else it looks like: a capital I is an i that may stand for an l. */
  readings: string[];
  kind: 'word' | 'unspaced' | 'sign' | 'gap' | 'unseen';
  isLetter: boolean;
}

interface Node {
  next?: Map<string, Node>;
  /** The entries that end here, one for each mix of the three flags. */
  ends?: Map<string, Omit<Entry, 'text'> & { hasLetter: boolean }>;
}

function unitOf(typed: string): Unit {
  if (SEPARATOR.test(typed)) return { typed, readings: [GAP], kind: 'gap', isLetter: false };
  // A circled letter is a sign until it is decomposed.
  const plain = typed.normalize('NFKD');
  const own = plainLettersOf(plain.toUpperCase().toLowerCase());
  const readings = [own, plainLettersOf(typed)];
  // A 1 or a capital I may be an l too. A small i may not, or "fail" would be "fall".
  if (own === 'i' && !plain.includes('i')) readings.push('l');
  const kind = !own ? 'unseen' : !WORD_CHARACTER.test(plain) ? 'sign' : UNSPACED.test(typed) ? 'unspaced' : 'word';
  return { typed, readings: [...new Set(readings)], kind, isLetter: /\p{Letter}/u.test(plain) };
}

const ASCII_UNITS = Array.from({ length: 128 }, (_, code) => unitOf(String.fromCharCode(code)));

function unitsOf(text: string): Unit[] {
  const units: Unit[] = [];
  for (const typed of text) {
    const [unit, last] = [ASCII_UNITS[typed.charCodeAt(0)] ?? unitOf(typed), units.at(-1)];
    if (last && (unit.kind === 'unseen' || (unit.kind === 'gap' && last.kind === 'gap'))) last.typed += typed;
    else units.push({ ...unit });
  }
  // Where words have no spaces between them, one that is put in changes nothing.
  for (const [index, unit] of units.entries())
    if (unit.kind === 'gap' && [units[index - 1]?.kind, units[index + 1]?.kind].includes('unspaced'))
      unit.readings = [''];
  return units;
}

function follow(from: Node, reading: string): Node | undefined {
  let node: Node | undefined = from;
  for (const character of reading) node = node?.next?.get(character);
  return node;
}

/**
 * Masks the entries of a word list. They are kept in a trie, which is walked from each character of a text. A walk is
 * no longer than an entry, so the time is linear in the text, however many entries there are.
 */
export class WordFilter {
  private readonly root: Node = {};

  /** Returns false if the entry has nothing to match. */
  add({ text, isOpenAtStart, isOpenAtEnd }: Entry): boolean {
    const units = unitsOf(text);
    const spelling = units.map(({ readings }) => readings[0]).join('');
    let node = this.root;
    for (const character of spelling.trim()) {
      const child = node.next?.get(character) ?? {};
      (node.next ??= new Map()).set(character, child);
      node = child;
    }
    if (node === this.root) return false;
    const flags = { isOpenAtStart, isOpenAtEnd, hasLetter: units.some(({ isLetter }) => isLetter) };
    (node.ends ??= new Map()).set(JSON.stringify(flags), flags);
    return true;
  }

  /** Each masked character becomes one star, so the text never grows. */
  mask(text: string): string {
    const units = unitsOf(text);
    let maskedUpTo = 0;
    const masked = units.map(({ kind, typed }, index) => {
      if (kind === 'gap' || kind === 'unseen') return typed;
      maskedUpTo = Math.max(maskedUpTo, this.endOfMatch(units, index));
      return index < maskedUpTo ? '*' : typed;
    });
    return masked.join('');
  }

  /** The index after the longest match that begins at `start`, or 0. */
  private endOfMatch(units: Unit[], start: number): number {
    const isInsideWord = (index: number): boolean => units[index - 1]?.kind === 'word' && units[index]?.kind === 'word';
    let [nodes, end, sawLetter] = [[this.root], 0, false];
    for (let index = start; nodes.length > 0 && index < units.length; index++) {
      const { readings, isLetter } = units[index] as Unit;
      nodes = nodes.flatMap((node) => readings.flatMap((reading) => follow(node, reading) ?? []));
      sawLetter ||= isLetter;
      for (const { isOpenAtStart, isOpenAtEnd, hasLetter } of nodes.flatMap(({ ends }) => [
        ...(ends?.values() ?? []),
      ])) {
        const isWhole = (isOpenAtStart || !isInsideWord(start)) && (isOpenAtEnd || !isInsideWord(index + 1));
        // Digits can stand for letters in a word, but a plain number is no word.
        if (isWhole && sawLetter === hasLetter) end = index + 1;
      }
    }
    return end;
  }
}
