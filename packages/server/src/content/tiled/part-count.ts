import { count, LIMITS } from '../limits.ts';
import { Unreadable } from '../report.ts';

type Part = keyof typeof LIMITS.parts;

/** By the name of the list that holds them in JSON. */
const JSON_PARTS = new Map<string, Part>([
  ['objects', 'objects'],
  ['layers', 'layers'],
  ['tilesets', 'tilesets'],
  ['tiles', 'tile descriptions'],
  ['chunks', 'chunks'],
  ['properties', 'properties'],
]);
const XML_PARTS = new Map<string, Part>([
  ['object', 'objects'],
  ...['layer', 'objectgroup', 'imagelayer', 'group'].map((tag) => [tag, 'layers'] as const),
  ['tileset', 'tilesets'],
  ['chunk', 'chunks'],
  ['property', 'properties'],
]);

/** Counts a Tiled file's parts as it is parsed. Each takes far more memory to read than it takes room in the file. */
export class PartCount {
  private readonly counts = new Map<Part, number>();

  readonly onJsonItem = (list: string): void => this.add(JSON_PARTS.get(list));

  readonly onXmlElement = (tag: string, parentTag: string): void => {
    // A tile's collision shapes are in an object group too, which is no layer.
    if (parentTag !== 'tile')
      this.add(tag === 'tile' && parentTag === 'tileset' ? 'tile descriptions' : XML_PARTS.get(tag));
  };

  add(part: Part | undefined, amount = 1): void {
    if (!part) return;
    const total = (this.counts.get(part) ?? 0) + amount;
    if (total > LIMITS.parts[part])
      throw new Unreadable(`it has more ${part} than the limit of ${count(LIMITS.parts[part])}.`);
    this.counts.set(part, total);
  }
}
