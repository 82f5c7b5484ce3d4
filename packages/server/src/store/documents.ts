import type { Backend } from './backends/backend.ts';
import { packText, unlessDamaged, unpackText } from './backends/encoding.ts';

const FOLDER = 'document/';
const DOCUMENT_VERSION = 1;
/** Anybody can open tournaments. The other kinds are the operator's, or have a limit of their own. */
const MAX_TOURNAMENT_DOCUMENTS = 10_000;

export type DocumentKind = 'sanction' | 'report' | 'tournament';

/** A small record that belongs to no match. It is a file of the store, so backups and repairs carry it. */
export interface StoredDocument<Body = unknown> {
  kind: DocumentKind;
  id: string;
  /** Milliseconds since 1970. From then on it is not read, and retention removes it. */
  expiresAt: number;
  body: Body;
}

export const documentName = ({ kind, id }: Pick<StoredDocument, 'kind' | 'id'>): string => `${FOLDER}${kind}/${id}`;

export async function putDocument(backend: Backend, document: StoredDocument): Promise<void> {
  const file = packText(JSON.stringify({ version: DOCUMENT_VERSION, ...document }));
  await backend.putFiles([[documentName(document), file]]);
}

/** Leaves out those that are missing, damaged or expired. */
export async function readDocuments(backend: Backend, names: string[], nowMs: number): Promise<StoredDocument[]> {
  return (await backend.readFiles(names))
    .flatMap((file) => unlessDamaged(() => file && (JSON.parse(unpackText(file)) as StoredDocument)) ?? [])
    .filter(({ expiresAt }) => expiresAt > nowMs);
}

export function documentNames(files: { name: string }[], kind?: DocumentKind): string[] {
  const prefix = kind ? documentName({ kind, id: '' }) : FOLDER;
  return files.map(({ name }) => name).filter((name) => name.startsWith(prefix));
}

/** Those that retention keeps. Of too many tournaments, the first to expire go first. */
export function withinLimit(documents: StoredDocument[]): StoredDocument[] {
  const tournaments = documents.filter(({ kind }) => kind === 'tournament').sort((a, b) => b.expiresAt - a.expiresAt);
  return [...documents.filter(({ kind }) => kind !== 'tournament'), ...tournaments.slice(0, MAX_TOURNAMENT_DOCUMENTS)];
}
