import { count, LIMITS } from './limits.ts';

/** A problem that makes the rest of a file, or of one part of it, unreadable. */
export class Unreadable extends Error {}

/** So many errors that reading on would only take time and memory. */
class TooManyErrors extends Error {}

/** Names and values come from users' files, and end up in terminals and logs. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) =>
    JSON.stringify(character)
      .slice(1, -1)
      .replace(/\p{Cc}/u, '?'),
  );
}

const LONGEST_QUOTE = 120;

export function quote(value: unknown): string {
  const text =
    typeof value === 'string' ? `"${value}"` : typeof value === 'number' ? `${value}` : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Collects problems as `file: key: message`. Narrowing it to a file or a key gives a view of the same lists. */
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

  /** The same place with lists of its own, for a reading that may be thrown away. */
  apart(): Report {
    return new Report(new Set(), new Set(), this.file, this.key);
  }

  adopt(other: Report): void {
    const whole = this.inFile('');
    for (const line of other.warnings) whole.warn(line);
    for (const line of other.errors) whole.error(line);
  }

  /** `outcome` is a sentence that follows each error, and says what is done about it. */
  adoptAsWarnings(other: Report, outcome: string): void {
    const whole = this.inFile('');
    for (const line of other.warnings) whole.warn(line);
    for (const line of other.errors) whole.warn(`${line} ${outcome}`);
  }

  /** Once this is true, it is a waste to work out the wording of a warning. */
  get hasAllWarnings(): boolean {
    return this.warnings.size > LIMITS.problemsListed;
  }

  /** Past the limit it throws, and so ends the nearest `attemptAll`. */
  error(message: string): void {
    this.add(this.errors, message);
    if (this.errors.size > LIMITS.problemsListed) throw new TooManyErrors();
  }

  warn(message: string): void {
    this.add(this.warnings, message);
  }

  /** Gives null, and records why, if `read` finds its input unreadable. */
  attempt<Result>(read: () => Result): Result | null {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.error(error.message);
      return null;
    }
  }

  /** Like `attempt`, around a whole reading: it also gives null when there are too many errors to go on. */
  attemptAll<Result>(read: () => Result): Result | null {
    try {
      return this.attempt(read);
    } catch (error) {
      if (!(error instanceof TooManyErrors)) throw error;
      return null;
    }
  }

  private add(list: Set<string>, message: string): void {
    if (list.size >= LIMITS.problemsListed) list.add(`Only the first ${count(LIMITS.problemsListed)} are listed.`);
    else list.add(printable([this.file, this.key, message].filter(Boolean).join(': ')));
  }
}
