import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { LIMITS } from '../limits.ts';
import { Unreadable } from '../report.ts';

export interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** The parser's ordered form: one key for the tag or `#text`, and `:@` for the attributes. */
type Node = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  // Turns on numeric character references.
  htmlEntities: true,
  maxNestedTags: LIMITS.nesting,
});

function toElements(nodes: Node[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@' && key !== '#text');
    if (tag === undefined) return [];
    const inner = node[tag] as Node[];
    const text = inner.map((child) => (child['#text'] as string | undefined) ?? '').join('');
    return { tag, attributes: (node[':@'] ?? {}) as Element['attributes'], children: toElements(inner), text };
  });
}

export function parseXml(text: string): Element | undefined {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw new Unreadable(
      `line ${verdict.err.line}: invalid XML: ${verdict.err.msg.slice(0, 200)} Save it again from Tiled.`,
    );
  try {
    return toElements(parser.parse(text) as Node[])[0];
  } catch (error) {
    const reason = (error as Error).message.slice(0, 200);
    throw new Unreadable(`the XML cannot be read (${reason}). Elements may nest ${LIMITS.nesting} deep at most.`);
  }
}
