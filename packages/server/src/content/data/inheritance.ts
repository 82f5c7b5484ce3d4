import { LIMITS, MEGABYTE } from '../reading/limits.ts';
import { isRecord } from '../reading/read-json.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import { suggestion } from '../reading/suggest.ts';

type Entry = Record<string, unknown>;

/** Resolves `extends` in one file. An entry's own keys replace those of the one that it starts from. */
export class Inheritance {
  /** A small file could otherwise stand for a vast one. */
  private bytesLeft: number = LIMITS.fileBytes;

  /** `entries` are by every name that `extends` may use for them. */
  constructor(private readonly entries: ReadonlyMap<string, unknown>) {}

  /** A mistake is a warning, since the first release ignored the key. The entry then stands alone. */
  resolve(entry: Entry, report: Report): Entry {
    const ancestors = this.ancestorsOf(entry, report.at('extends'));
    if (ancestors.length === 0) return entry;
    const keys = this.bytesLeft < 0 ? [] : ancestors.toReversed().flatMap((ancestor) => Object.entries(ancestor));
    const inherited = Object.fromEntries(keys.filter(([key]) => key !== 'enabled'));
    this.bytesLeft -= keys.length + JSON.stringify(inherited).length;
    if (this.bytesLeft < 0)
      throw new Unreadable(
        `what the entries of this file inherit is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB.`,
      );
    return { ...inherited, ...entry };
  }

  private ancestorsOf(entry: Entry, report: Report): Entry[] {
    const line = new Set([entry]);
    for (let name = entry.extends; typeof name === 'number' || (typeof name === 'string' && name);) {
      const parent = this.entries.get(String(name));
      if (!isRecord(parent)) {
        // An ancestor's mistake is reported at that ancestor.
        const hint = suggestion(String(name), [...this.entries.keys()]);
        if (line.size === 1) report.warn(`this file has no entry ${quote(name)}, so nothing is inherited. ${hint}`);
        break;
      }
      if (line.has(parent)) {
        report.warn(`leads round in a circle through ${quote(name)}, so nothing is inherited. Break the circle.`);
        return [];
      }
      line.add(parent);
      name = parent.extends;
    }
    return [...line].slice(1);
  }
}

/**
 * Reads an entry with what it inherits. If that has errors and its own keys have none, it stands alone, as it did in
 * the first release.
 */
export function readHeir<Built>(
  whole: unknown,
  own: Entry,
  read: (entry: unknown, report: Report) => Built | null,
  report: Report,
): Built | null {
  const trial = report.detached();
  const built = trial.attemptAll(() => read(whole, trial));
  if (trial.errors.size > 0) {
    const alone = report.detached();
    const builtAlone = alone.attemptAll(() => read(own, alone));
    if (alone.errors.size === 0) {
      report.mergeAsWarnings(trial, 'Until then, "extends" is ignored.');
      report.merge(alone);
      return builtAlone;
    }
  }
  report.merge(trial);
  return built;
}
