import { count, LIMITS } from './limits.ts';
/** A problem that makes the rest of a file, or of one part of it, unreadable. */
export class Unreadable extends Error {
}
/** So many errors that reading on would only take time and memory. */
class TooManyErrors extends Error {
}
/** Names and values come from users' files, and end up in terminals and logs. */
function printable(text) {
    return text.replace(/\p{Cc}/gu, (character) => JSON.stringify(character)
        .slice(1, -1)
        .replace(/\p{Cc}/u, '?'));
}
const LONGEST_QUOTE = 120;
export function quote(value) {
    const text = typeof value === 'string' ? `"${value}"` : typeof value === 'number' ? `${value}` : JSON.stringify(value);
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
/** Collects problems as `file: key: message`. Narrowing it to a file or a key gives a view of the same lists. */
export class Report {
    errors;
    warnings;
    file;
    key;
    constructor(errors = new Set(), warnings = new Set(), file = '', key = '') {
        this.errors = errors;
        this.warnings = warnings;
        this.file = file;
        this.key = key;
    }
    inFile(file) {
        return new Report(this.errors, this.warnings, file);
    }
    at(...path) {
        const key = path.reduce((outer, step) => (typeof step === 'number' ? `${outer}[${step}]` : `${outer}${outer && '.'}${String(step)}`), this.key);
        return new Report(this.errors, this.warnings, this.file, key);
    }
    /** The same place with lists of its own, for a reading that may be thrown away. */
    apart() {
        return new Report(new Set(), new Set(), this.file, this.key);
    }
    adopt(other) {
        const whole = this.inFile('');
        for (const line of other.warnings)
            whole.warn(line);
        for (const line of other.errors)
            whole.error(line);
    }
    /** `outcome` is a sentence that follows each error, and says what is done about it. */
    adoptAsWarnings(other, outcome) {
        const whole = this.inFile('');
        for (const line of other.warnings)
            whole.warn(line);
        for (const line of other.errors)
            whole.warn(`${line} ${outcome}`);
    }
    /** Once this is true, it is a waste to work out the wording of a warning. */
    get hasAllWarnings() {
        return this.warnings.size > LIMITS.problemsListed;
    }
    /** Past the limit it throws, and so ends the nearest `attemptAll`. */
    error(message) {
        this.add(this.errors, message);
        if (this.errors.size > LIMITS.problemsListed)
            throw new TooManyErrors();
    }
    warn(message) {
        this.add(this.warnings, message);
    }
    /** Gives null, and records why, if `read` finds its input unreadable. */
    attempt(read) {
        try {
            return read();
        }
        catch (error) {
            if (!(error instanceof Unreadable))
                throw error;
            this.error(error.message);
            return null;
        }
    }
    /** Like `attempt`, around a whole reading: it also gives null when there are too many errors to go on. */
    attemptAll(read) {
        try {
            return this.attempt(read);
        }
        catch (error) {
            if (!(error instanceof TooManyErrors))
                throw error;
            return null;
        }
    }
    add(list, message) {
        if (list.size >= LIMITS.problemsListed)
            list.add(`Only the first ${count(LIMITS.problemsListed)} are listed.`);
        else
            list.add(printable([this.file, this.key, message].filter(Boolean).join(': ')));
    }
}
