/** How often a log, which can't redraw a line, gets a new one. */
const LOG_EVERY_MS = 5000;
/** One line of progress on standard error, which leaves standard output to the result. */
export class Progress {
    loggedAtMs = performance.now();
    show(line) {
        const { stderr } = process;
        if (stderr.isTTY) {
            stderr.write(`\r${line.slice(0, (stderr.columns || Infinity) - 1)}\x1b[K`);
        }
        else if (performance.now() - this.loggedAtMs >= LOG_EVERY_MS) {
            this.log(line);
        }
    }
    /** A line that stays. */
    log(line) {
        this.clear();
        this.loggedAtMs = performance.now();
        process.stderr.write(`${line}\n`);
    }
    clear() {
        if (process.stderr.isTTY)
            process.stderr.write('\r\x1b[K');
    }
}
