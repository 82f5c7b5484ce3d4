/** A log file cannot redraw a line, so it gets a new line this often. */
const LOG_EVERY_MS = 5000;

/** One line of progress on standard error, which leaves standard output to the result. */
export class Progress {
  private loggedAtMs = performance.now();

  show(line: string): void {
    const { stderr } = process;
    if (stderr.isTTY) {
      stderr.write(`\r${line.slice(0, (stderr.columns || Infinity) - 1)}\x1b[K`);
    } else if (performance.now() - this.loggedAtMs >= LOG_EVERY_MS) {
      this.log(line);
    }
  }

  /** Prints a line that later progress does not overwrite. */
  log(line: string): void {
    this.clear();
    this.loggedAtMs = performance.now();
    process.stderr.write(`${line}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
