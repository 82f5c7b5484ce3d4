import { DAY_MS, HOUR_MS } from '../durations.ts';
import type { Backend, ListedMatch } from './backends/backend.ts';
import { nullIfDamaged, parseSummary, unlessDamaged, type Summary } from './backends/encoding.ts';
import { documentName, documentNames, readDocuments, withinLimit } from './documents.ts';
import type { Retention } from './limits.ts';
import { mediaFile, packFile, readPack } from './packs.ts';
import { codesOf, entryName, readEntries } from './records.ts';
import { Usage } from './usage.ts';

/** When the store is over a limit, matches are removed in this order. `booked` is a tournament's lobby. */
const KINDS = ['bots', 'lobby', 'booked', 'set_aside', 'ended', 'best', 'playing'] as const;
type Kind = (typeof KINDS)[number];

interface Candidate extends ListedMatch {
  kind: Kind;
  savedAt: number;
  bytes: number;
  pack: string;
}

function lifetimesMs(limits: Retention): Record<Kind, number> {
  const [brief, unfinished] = [limits.keepLobbyHours * HOUR_MS, limits.keepDays * DAY_MS];
  const ended = limits.keepReplayDays * DAY_MS;
  return {
    bots: brief,
    lobby: brief,
    booked: unfinished,
    set_aside: unfinished,
    ended,
    best: Infinity,
    playing: unfinished,
  };
}

function kindOf(summary: Summary, holdsBest: boolean): Kind {
  if (summary.botsOnly) return 'bots';
  if (summary.isBooked && summary.status === 'lobby') return 'booked';
  return holdsBest ? 'best' : summary.status;
}

function toCandidate(match: ListedMatch, holdsBest: boolean): Candidate {
  const summary = unlessDamaged(() => parseSummary(match.summary ?? ''));
  // A fence tells when the match was begun or last taken, so it gives the age of a damaged record.
  if (!summary)
    return {
      ...match,
      kind: match.summary ? 'set_aside' : 'lobby',
      savedAt: Math.abs(match.fence),
      bytes: match.bodyBytes,
      pack: '',
    };
  const { savedAt, pack, replayBytes } = summary;
  return { ...match, kind: kindOf(summary, holdsBest), savedAt, pack, bytes: match.bodyBytes + replayBytes };
}

/** Removes what has expired or is over a limit, but never a live match. Returns how many matches were removed. */
export async function prune(backend: Backend, limits: Retention, nowMs: number): Promise<number> {
  const files = await backend.listFiles();
  const { recent, best, heldBack } = await readEntries(backend, nowMs);
  const bestCodes = new Set(best.flatMap(({ result }) => codesOf(result)));
  const matches = (await backend.list())
    .map((match) => toCandidate(match, bestCodes.has(match.code)))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.savedAt - b.savedAt);

  const filesOfPack = new Map<string, string[]>();
  for (const hash of new Set(matches.map(({ pack }) => pack))) {
    const media = (await readPack(backend, hash).catch(nullIfDamaged))?.media ?? [];
    filesOfPack.set(hash, [packFile(hash), ...media.map(mediaFile)]);
  }
  const documents = withinLimit(await readDocuments(backend, documentNames(files), nowMs));
  const usage = new Usage(files, filesOfPack, [
    ...[...recent, ...best, ...heldBack].map(entryName),
    ...documents.map(documentName),
  ]);
  for (const match of matches) usage.count(match, 1);

  const kept = new Set(matches);
  const dropWhere = (isDue: (match: Candidate) => boolean): void => {
    for (const match of kept) {
      if (match.leased || !isDue(match)) continue;
      kept.delete(match);
      usage.count(match, -1);
    }
  };
  const lifetimes = lifetimesMs(limits);
  dropWhere((match) => nowMs - match.savedAt > lifetimes[match.kind]);
  dropWhere(() => kept.size > limits.maxSavedMatches || usage.bytes > limits.maxStoreMb * 2 ** 20);
  await backend.remove(matches.filter((match) => !kept.has(match)));

  const unused = files.map(({ name }) => name).filter((name) => !usage.needs(name));
  await backend.removeFiles(unused, nowMs - HOUR_MS);
  return matches.length - kept.size;
}
