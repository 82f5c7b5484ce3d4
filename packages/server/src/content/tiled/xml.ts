import { XMLValidator } from 'fast-xml-parser';
import { Parser } from 'htmlparser2';
import { LIMITS } from '../reading/limits.ts';
import { refuseTooMany } from '../reading/memory-limits.ts';
import { Unreadable } from '../reading/report.ts';
import { entityDecoder } from './xml-entities.ts';

export interface Element {
  tag: string;
  attributes: Readonly<Record<string, string>>;
  children: Element[];
  text: string;
}

/** A file can have millions of elements, so the empty parts are shared. */
const NO_ATTRIBUTES = {};
const NO_CHILDREN: Element[] = [];

/** Builds the tree as a stream, so that a limit stops it before the rest fills the memory. It does not check syntax. */
function toTree(text: string, onElement?: (tag: string, parentTag: string) => void): Element | undefined {
  const top: Element = { tag: '', attributes: NO_ATTRIBUTES, children: [], text: '' };
  const open = [top];
  let [elements, values, ownValues] = [0, 0, 0];
  let attributes: Record<string, string> | undefined;
  let lastTag = '';
  let inCdata = false;
  const decode = entityDecoder(text);
  const parser = new Parser(
    {
      onattribute(name, value) {
        refuseTooMany('values', ++values);
        refuseTooMany('attributes in one element', ++ownValues);
        (attributes ??= {})[name] = decode(value.trim());
      },
      onopentag(tag) {
        const parent = open.at(-1) ?? top;
        refuseTooMany('elements', ++elements);
        if (open.length > LIMITS.nesting) throw new Unreadable(`its elements may nest ${LIMITS.nesting} deep at most.`);
        onElement?.(tag, parent.tag);
        // Consecutive elements with the same tag share one string, which saves memory.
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
        element.text += inCdata ? piece : decode(piece.trim());
      },
      oncdatastart: () => (inCdata = true),
      oncdataend: () => (inCdata = false),
      onclosetag: () => open.pop(),
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.end(text);
  return top.children[0];
}

/** `onElement` is called with each element as it is read, and may throw to stop at a limit. */
export function parseXml(text: string, onElement?: (tag: string, parentTag: string) => void): Element | undefined {
  // The tree comes first, since its limits bound the validator's memory too.
  const root = toTree(text, onElement);
  const verdict = XMLValidator.validate(text);
  if (verdict === true) return root;
  const { line, msg } = verdict.err;
  throw new Unreadable(`line ${line}: invalid XML: ${msg.slice(0, 200)} Save it again from Tiled.`);
}
