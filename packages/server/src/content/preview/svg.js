import { XMLBuilder } from 'fast-xml-parser';
export function element(tag, attributes, content = []) {
    // XML has no way to write most control characters.
    const children = typeof content === 'string' ? [{ '#text': content.replace(/\p{Cc}/gu, ' ') }] : content;
    return { [tag]: children, ':@': attributes };
}
/** The builder escapes text and attributes. */
export function toSvgText(root) {
    const options = { preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: '', suppressEmptyNode: true };
    return `${new XMLBuilder(options).build([root])}\n`;
}
