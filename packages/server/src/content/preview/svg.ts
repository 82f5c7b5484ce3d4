import { XMLBuilder } from 'fast-xml-parser';

/** An element in the builder's ordered form. */
export type SvgNode = Record<string, unknown>;
type Attributes = Record<string, string | number>;

export function element(tag: string, attributes: Attributes, content: SvgNode[] | string = []): SvgNode {
  // XML has no way to write most control characters.
  const children = typeof content === 'string' ? [{ '#text': content.replace(/\p{Cc}/gu, ' ') }] : content;
  return { [tag]: children, ':@': attributes };
}

/** The builder escapes text and attributes. */
export function toSvgText(root: SvgNode): string {
  const options = { preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: '', suppressEmptyNode: true };
  return `${new XMLBuilder(options).build([root])}\n`;
}
