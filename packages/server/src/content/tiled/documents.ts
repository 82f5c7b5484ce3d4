import { posix } from 'node:path';
import type { z } from 'zod';
import type { PackFolder } from '../reading/pack-folder.ts';
import { decodeText, isRecord, parseJson } from '../reading/read-json.ts';
import { Unreadable, type Report } from '../reading/report.ts';
import { validate } from '../reading/validate.ts';
import { fromXml } from './from-xml.ts';
import { checkForOldJson } from './old-json.ts';
import { PartCount } from './part-count.ts';
import { refuseTooManyTiles } from './tile-count.ts';
import { parseXml } from './xml.ts';

/** The Tiled file that refers to another file. */
export interface Origin {
  /** Its folder, relative to the pack's folder. */
  base: string;
  report: Report;
}

type Kind = 'map' | 'tileset' | 'template';

function parse(bytes: Uint8Array, kind: Kind, report: Report): unknown {
  const text = decodeText(bytes).trimStart();
  // A file with any extension can hold XML or JSON, so the format is detected from the text.
  const isXml = text.startsWith('<');
  if (kind === 'map') refuseTooManyTiles(text, isXml);
  const parts = new PartCount();
  const root = isXml ? parseXml(text, parts.onXmlElement) : undefined;
  const document = root ? fromXml(root, parts) : parseJson(text, parts.onJsonItem);
  if (!isRecord(document) || (document.type ?? kind) !== kind) throw new Unreadable(`this is not a Tiled ${kind}.`);
  if (!isXml) checkForOldJson(document, report);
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
