import { outOfMemory, shareOfMemory } from '../reading-limits.ts';
/** By the name of the list that holds them in JSON. */
const JSON_PARTS = new Map([
    ['objects', 'objects'],
    ['layers', 'layers'],
    ['tilesets', 'tilesets'],
    ['tiles', 'tile descriptions'],
    ['chunks', 'chunks'],
    ['properties', 'properties'],
]);
const XML_PARTS = new Map([
    ['object', 'objects'],
    ...['layer', 'objectgroup', 'imagelayer', 'group'].map((tag) => [tag, 'layers']),
    ['tileset', 'tilesets'],
    ['chunk', 'chunks'],
    ['property', 'properties'],
]);
/** Counts a Tiled file's parts as it is parsed. Each takes far more memory to read than it takes room in the file. */
export class PartCount {
    shares = new Map();
    total = 0;
    onJsonItem = (list) => this.add(JSON_PARTS.get(list));
    onXmlElement = (tag, parentTag) => {
        // A tile's collision shapes are in an object group too, which is no layer.
        if (parentTag !== 'tile')
            this.add(tag === 'tile' && parentTag === 'tileset' ? 'tile descriptions' : XML_PARTS.get(tag));
    };
    add(part, amount = 1) {
        if (!part)
            return;
        const share = shareOfMemory(part, amount);
        this.shares.set(part, (this.shares.get(part) ?? 0) + share);
        if ((this.total += share) <= 1)
            return;
        const [largest] = [...this.shares].reduce((a, b) => (b[1] > a[1] ? b : a));
        throw outOfMemory(largest);
    }
}
