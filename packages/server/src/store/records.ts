import type { MatchResult, Records } from '@holdline/shared/protocol/http';
import type { Backend, StoredFile } from './backends/backend.ts';
import { packText, unlessDamaged, unpackText } from './backends/encoding.ts';
import { withoutHistory } from './ended-match.ts';
import { isHeldBack } from './hold-back.ts';

const RECENT_RESULTS = 50;
/** Each day adds categories, so only the latest days keep their best results. */
const DAILY_DAYS = 7;
const FOLDER = 'result/';

/** A result for the records page. It is a separate file, so a best result outlives its match and replay. */
export interface Entry {
  result: MatchResult;
  public: boolean;
}

export function entryName({ result }: Entry): string {
  return `${FOLDER}${result.endedAt}-${result.code}`;
}

export function entryFile(entry: Entry): StoredFile {
  return [entryName(entry), packText(JSON.stringify({ ...entry, result: withoutHistory(entry.result) }))];
}

type Merits = Pick<MatchResult, 'outcome' | 'homeHp' | 'ticks' | 'kills' | 'wave' | 'endedAt' | 'expedition'>;

/**
 * Negative if `a` is better: a win before a loss, and a win by the home's health and then speed.
 * A loss goes by stages, and by kills before waves, since anyone can call waves that they never fight.
 */
export function compareResults(a: Merits, b: Merits): number {
  if (a.outcome !== b.outcome) return a.outcome === 'won' ? -1 : 1;
  const stages = ({ expedition }: Merits): number => expedition?.stages.length ?? 0;
  const merit =
    a.outcome === 'won'
      ? b.homeHp - a.homeHp || a.ticks - b.ticks
      : stages(b) - stages(a) || b.kills - a.kills || b.wave - a.wave;
  return merit || a.endedAt - b.endedAt;
}

/** The name tells apart the levels that one pack id has had under one number. */
function categoryOf({ packId, level, levelName, mode, difficulty, players, expedition }: MatchResult): string {
  return JSON.stringify([packId, expedition ? expedition.daily : [level, levelName], mode, difficulty, players.length]);
}

function withoutOldDailies(entries: Entry[]): Entry[] {
  const dayOf = ({ result }: Entry): string => result.expedition?.daily ?? '';
  const days = [...new Set(entries.map(dayOf))].sort().slice(-DAILY_DAYS);
  return entries.filter((entry) => dayOf(entry) === '' || days.includes(dayOf(entry)));
}

/** The matches whose replays a result leads to. */
export function codesOf({ code, expedition }: MatchResult): string[] {
  return expedition?.stages.map((stage) => stage.code) ?? [code];
}

function withCodes(result: MatchResult, shown: (code: string) => string): MatchResult {
  const { code, expedition } = result;
  const stages = expedition?.stages.map((stage) => ({ ...stage, code: shown(stage.code) }));
  return { ...result, code: shown(code), ...(stages && expedition && { expedition: { ...expedition, stages } }) };
}

/** `heldBack` are those that the spectators have yet to see. They count for nothing until then. */
export async function readEntries(
  backend: Backend,
  nowMs: number,
): Promise<Record<'recent' | 'best' | 'heldBack', Entry[]>> {
  const names = (await backend.listFiles()).map(({ name }) => name).filter((name) => name.startsWith(FOLDER));
  const all = (await backend.readFiles(names)).flatMap(
    (file) => unlessDamaged(() => file && (JSON.parse(unpackText(file)) as Entry)) ?? [],
  );
  const entries = all.filter(({ result }) => !isHeldBack(result, nowMs));
  const best = new Map<string, Entry>();
  for (const entry of withoutOldDailies(entries).toSorted((a, b) => compareResults(b.result, a.result)))
    best.set(categoryOf(entry.result), entry);
  return {
    heldBack: all.filter(({ result }) => isHeldBack(result, nowMs)),
    recent: entries.sort((a, b) => b.result.endedAt - a.result.endedAt).slice(0, RECENT_RESULTS),
    best: [...best.values()].sort(
      ({ result: a }, { result: b }) => a.level - b.level || a.players.length - b.players.length,
    ),
  };
}

/** A row has a code only if its match was public and its replay is still kept. */
export async function readRecords(backend: Backend): Promise<Records> {
  const { recent, best } = await readEntries(backend, Date.now());
  const rows = async (entries: Entry[]): Promise<MatchResult[]> => {
    const codes = entries.flatMap((entry) => (entry.public ? codesOf(entry.result) : []));
    const isKept = await backend.has(codes);
    const listed = new Set(codes.filter((_, index) => isKept[index]));
    return entries.map(({ result }) => withCodes(result, (code) => (listed.has(code) ? code : '')));
  };
  return { recent: await rows(recent), best: await rows(best) };
}
