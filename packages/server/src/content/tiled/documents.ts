import { posix } from 'node:path';
import type { z } from 'zod';
import type { PackFolder } from '../pack-folder.ts';
import { decodeText, isRecord, parseJson } from '../read-json.ts';
import { Unreadable, type Report } from '../report.ts';
import { validate } from '../validate.ts';
import { fromXml } from './from-xml.ts';
import { checkJsonAge } from './old-json.ts';
import { PartCount } from './part-count.ts';
import { refuseTooManyTiles } from './tile-count.ts';
import { parseXml } from './xml.ts';

/** A Tiled file, as the files that it names need to know it. */
export interface Origin {
  /** Its folder, from the pack's. */
  base: string;
  report: Report;
}

type Kind = 'map' | 'tileset' | 'template';

function parse(bytes: Uint8Array, kind: Kind, report: Report): unknown {
  const text = decodeText(bytes).trimStart();
  // Tiled lets any name hold either format, so the text decides.
  const isXml = text.startsWith('<');
  if (kind === 'map') refuseTooManyTiles(text, isXml);
  const parts = new PartCount();
  const root = isXml ? parseXml(text, parts.onXmlElement) : undefined;
  const document = root ? fromXml(root, parts) : parseJson(text, parts.onJsonItem);
  if (!isRecord(document) || (document.type ?? kind) !== kind) throw new Unreadable(`this is not a Tiled ${kind}.`);
  if (!isXml) checkJsonAge(document, report);
  return document;
}

/** The Tiled files of one kind, each read once however often it is named. */
export class Documents<Schema extends z.ZodType, Built> {
  readonly byPath = new Map<string, Built | null>();

  constructor(
    private readonly folder: PackFolder,
    private readonly kind: Kind,
    private readonly schema: Schema,
    private readonly build: (document: z.output<Schema>, origin: Origin) => Built | null,
  ) {}

  /** Null if the file has an error, which has then been reported. */
  open(written: string, from: Origin): Built | null {
    const path = from.report.attempt(() => this.folder.require(written, from.base, from.report));
    if (path === null) return null;
    if (!this.byPath.has(path)) this.byPath.set(path, this.read(path, from.report.inFile(path)));
    return this.byPath.get(path) ?? null;
  }

  private read(path: string, report: Report): Built | null {
    return report.attempt(() => {
      const document = validate(this.schema, parse(this.folder.read(path), this.kind, report), report);
      return document === null ? null : this.build(document, { base: posix.dirname(path), report });
    });
  }
}
