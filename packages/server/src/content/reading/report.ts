import { formatCount, LIMITS } from './limits.ts';

/** A problem that makes the rest of a file, or of one part of it, unreadable. */
export class Unreadable extends Error {}

/** Stops the reading when the list of errors is full, because going on would only waste time and memory. */
class TooManyErrors extends Error {}

/** Escapes control characters, because text from users' files is printed to terminals and logs. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) =>
    JSON.stringify(character)
      .slice(1, -1)
      .replace(/\p{Cc}/u, '?'),
  );
}

const MAX_QUOTE_LENGTH = 120;

export function quote(value: unknown): string {
  const text =
    typeof value === 'string' ? `"${value}"` : typeof value === 'number' ? `${value}` : JSON.stringify(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/** Collects problems as `file: key: message`. `inFile` and `at` return reports that add to the same lists. */
export class Report {
  constructor(
    readonly errors = new Set<string>(),
    readonly warnings = new Set<string>(),
    private readonly file = '',
    private readonly key = '',
  ) {}

  inFile(file: string): Report {
    return new Report(this.errors, this.warnings, file);
  }

  at(...path: PropertyKey[]): Report {
    const key = path.reduce<string>(
      (outer, step) => (typeof step === 'number' ? `${outer}[${step}]` : `${outer}${outer && '.'}${String(step)}`),
      this.key,
    );
    return new Report(this.errors, this.warnings, this.file, key);
  }

  /** Returns a report for the same file and key with its own lists, for a result that may be discarded. */
  detached(): Report {
    return new Report(new Set(), new Set(), this.file, this.key);
  }

  merge(other: Report): void {
    const root = this.inFile('');
    for (const line of other.warnings) root.warn(line);
    for (const line of other.errors) root.error(line);
  }

  /** `outcome` is a sentence that follows each error, and says what is done about it. */
  mergeAsWarnings(other: Report, outcome: string): void {
    const root = this.inFile('');
    for (const line of other.warnings) root.warn(line);
    for (const line of other.errors) root.warn(`${line} ${outcome}`);
  }

  /** Once this is true, callers can skip the work of composing a warning. */
  get isWarningListFull(): boolean {
    return this.warnings.size > LIMITS.problemsListed;
  }

  /** Throws when the list is full, which ends the nearest `attemptAll`. */
  error(message: string): void {
    this.add(this.errors, message);
    if (this.errors.size > LIMITS.problemsListed) throw new TooManyErrors();
  }

  warn(message: string): void {
    this.add(this.warnings, message);
  }

  /** If `read` throws `Unreadable`, records the error and returns null. */
  attempt<Result>(read: () => Result): Result | null {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.error(error.message);
      return null;
    }
  }

  /** Like `attempt`, but it also returns null when the list of errors is full. */
  attemptAll<Result>(read: () => Result): Result | null {
    try {
      return this.attempt(read);
    } catch (error) {
      if (!(error instanceof TooManyErrors)) throw error;
      return null;
    }
  }

  private add(list: Set<string>, message: string): void {
    if (list.size >= LIMITS.problemsListed)
      list.add(`Only the first ${formatCount(LIMITS.problemsListed)} are listed.`);
    else list.add(printable([this.file, this.key, message].filter(Boolean).join(': ')));
  }
}
