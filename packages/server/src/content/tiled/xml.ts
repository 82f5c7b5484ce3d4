import { Parser } from 'htmlparser2';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { refuseTooMany } from '../reading-limits.ts';
import { quote, Unreadable } from '../report.ts';

export interface Element {
  tag: string;
  attributes: Readonly<Record<string, string>>;
  children: Element[];
  text: string;
}

/** A file can have millions of elements, so the empty parts are shared. */
const NO_ATTRIBUTES = {};
const NO_CHILDREN: Element[] = [];

const MOST_ENTITIES = 1000;

/** Fills in the entities that the file declares for itself, which the parser doesn't know. */
function withOwnEntities(text: string): string {
  const entities = new Map<string, string>();
  for (const [, name = '', value] of text.matchAll(/<!ENTITY\s+([\w.-]+)\s+(?:SYSTEM|PUBLIC|["']([^"']*))/g)) {
    if (value === undefined || entities.size >= MOST_ENTITIES)
      throw new Unreadable('the XML cannot be read, for the entities that it declares. Save it again from Tiled.');
    entities.set(name, value);
  }
  if (entities.size === 0) return text;
  let length = text.length;
  return text.replace(/&([\w.-]+);/g, (reference, name: string) => {
    const value = entities.get(name) ?? reference;
    if ((length += value.length) > LIMITS.fileBytes)
      throw new Unreadable(`its entities take it past the limit of ${LIMITS.fileBytes / MEGABYTE} MB a file.`);
    return value;
  });
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** `onElement` hears of each as it is read, and may throw to stop at a limit before the rest fills the memory. */
export function parseXml(written: string, onElement?: (tag: string, parentTag: string) => void): Element {
  const text = withOwnEntities(written);
  const top: Element = { tag: '', attributes: NO_ATTRIBUTES, children: [], text: '' };
  const open = [top];
  let [elements, values] = [0, 0];
  let attributes: Record<string, string> | undefined;
  let lastTag = '';
  let selfClosing: Element | undefined;
  // The parser forgives bad syntax, so the slips that would change a map's meaning are looked for here.
  const fail = (problem: string): never => {
    throw new Unreadable(`line ${lineAt(text, parser.endIndex)}: invalid XML: ${problem}. Save it again from Tiled.`);
  };
  const parser: Parser = new Parser(
    {
      onattribute(name, value, quoteMark) {
        if (!quoteMark) fail(`${quote(name)} has no value in quotes`);
        if (attributes && Object.hasOwn(attributes, name)) fail(`${quote(name)} appears twice`);
        refuseTooMany('values', ++values);
        (attributes ??= {})[name] = value.trim();
      },
      onopentag(tag) {
        const parent = open.at(-1) ?? top;
        refuseTooMany('elements', ++elements);
        if (open.length > LIMITS.nesting) throw new Unreadable(`its elements may nest ${LIMITS.nesting} deep at most.`);
        if (tag.includes('<')) fail(`${quote(tag)} has no closing >`);
        onElement?.(tag, parent.tag);
        // A run of one tag then shares one string.
        if (tag !== lastTag) lastTag = tag;
        const element = { tag: lastTag, attributes: attributes ?? NO_ATTRIBUTES, children: NO_CHILDREN, text: '' };
        attributes = undefined;
        if (parent.children === NO_CHILDREN) parent.children = [element];
        else parent.children.push(element);
        open.push(element);
        selfClosing = text[parser.endIndex - 1] === '/' ? element : undefined;
      },
      ontext(piece) {
        const element = open.at(-1) ?? top;
        if (element.text || piece.trim()) element.text += piece;
      },
      onclosetag(tag, isImplied) {
        const element = open.pop() ?? top;
        if (isImplied && element !== selfClosing) fail(`${quote(tag)} is not closed`);
        element.text = element.text.trim();
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return top.children[0] ?? fail('it has no elements');
}
