import { outOfMemory, shareOfMemory, type Counted } from '../reading/memory-limits.ts';

/** By the name of the list that holds them in JSON. */
const JSON_PARTS = new Map<string, Counted>([
  ['objects', 'objects'],
  ['layers', 'layers'],
  ['tilesets', 'tilesets'],
  ['tiles', 'tile descriptions'],
  ['chunks', 'chunks'],
  ['properties', 'properties'],
]);
const XML_PARTS = new Map<string, Counted>([
  ['object', 'objects'],
  ...['layer', 'objectgroup', 'imagelayer', 'group'].map((tag) => [tag, 'layers'] as const),
  ['tileset', 'tilesets'],
  ['chunk', 'chunks'],
  ['property', 'properties'],
]);

/** Counts a Tiled file's parts as it is parsed. A part takes far more space in memory than in the file. */
export class PartCount {
  private readonly shares = new Map<Counted, number>();
  private total = 0;

  readonly onJsonItem = (list: string): void => this.add(JSON_PARTS.get(list));

  readonly onXmlElement = (tag: string, parentTag: string): void => {
    // A tile's collision shapes are in an object group too, which is not a layer.
    if (parentTag !== 'tile')
      this.add(tag === 'tile' && parentTag === 'tileset' ? 'tile descriptions' : XML_PARTS.get(tag));
  };

  add(part: Counted | undefined, amount = 1): void {
    if (!part) return;
    const share = shareOfMemory(part, amount);
    this.shares.set(part, (this.shares.get(part) ?? 0) + share);
    if ((this.total += share) <= 1) return;
    const [largest] = [...this.shares].reduce((a, b) => (b[1] > a[1] ? b : a));
    throw outOfMemory(largest);
  }
}
