import { count, LIMITS } from './limits.ts';

/** A problem that makes the rest of a file, or of one part of it, unreadable. */
export class Unreadable extends Error {}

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

  error(message: string): void {
    this.add(this.errors, message);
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

  private add(list: Set<string>, message: string): void {
    if (list.size >= LIMITS.problemsListed) list.add(`Only the first ${count(LIMITS.problemsListed)} are listed.`);
    else list.add(printable([this.file, this.key, message].filter(Boolean).join(': ')));
  }
}
