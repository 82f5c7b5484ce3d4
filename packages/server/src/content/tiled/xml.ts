import { XMLValidator } from 'fast-xml-parser';
import { Parser } from 'htmlparser2';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { refuseTooMany } from '../reading-limits.ts';
import { Unreadable } from '../report.ts';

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

/** Builds the tree as a stream, so that a limit stops it before the rest fills the memory. It forgives bad syntax. */
function toTree(text: string, onElement?: (tag: string, parentTag: string) => void): Element | undefined {
  const top: Element = { tag: '', attributes: NO_ATTRIBUTES, children: [], text: '' };
  const open = [top];
  let [elements, values, ownValues] = [0, 0, 0];
  let attributes: Record<string, string> | undefined;
  let lastTag = '';
  const parser = new Parser(
    {
      onattribute(name, value) {
        refuseTooMany('values', ++values);
        refuseTooMany('attributes in one element', ++ownValues);
        (attributes ??= {})[name] = value.trim();
      },
      onopentag(tag) {
        const parent = open.at(-1) ?? top;
        refuseTooMany('elements', ++elements);
        if (open.length > LIMITS.nesting) throw new Unreadable(`its elements may nest ${LIMITS.nesting} deep at most.`);
        onElement?.(tag, parent.tag);
        // A run of one tag then shares one string.
        if (tag !== lastTag) lastTag = tag;
        const element = { tag: lastTag, attributes: attributes ?? NO_ATTRIBUTES, children: NO_CHILDREN, text: '' };
        attributes = undefined;
        ownValues = 0;
        if (parent.children === NO_CHILDREN) parent.children = [element];
        else parent.children.push(element);
        open.push(element);
      },
      ontext(piece) {
        const element = open.at(-1) ?? top;
        if (element.text || piece.trim()) element.text += piece;
      },
      onclosetag() {
        const element = open.pop() ?? top;
        element.text = element.text.trim();
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return top.children[0];
}

/** `onElement` hears of each as it is read, and may throw to stop at a limit. */
export function parseXml(text: string, onElement?: (tag: string, parentTag: string) => void): Element | undefined {
  // The tree comes first, since its limits bound the validator's memory too.
  const root = toTree(withOwnEntities(text), onElement);
  const verdict = XMLValidator.validate(text);
  if (verdict === true) return root;
  const { line, msg } = verdict.err;
  throw new Unreadable(`line ${line}: invalid XML: ${msg.slice(0, 200)} Save it again from Tiled.`);
}
