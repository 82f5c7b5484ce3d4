import { format } from 'node:util';
import { pino } from 'pino';
const terminal = {
    write(line) {
        const { level, time, msg, err, ...details } = JSON.parse(line);
        const parts = [
            time,
            level,
            msg,
            ...Object.entries(details).map(([key, value]) => `${key}=${JSON.stringify(value)}`),
        ];
        process.stdout.write(`${parts.join(' ')}\n${err ? `${err.stack}\n` : ''}`);
    },
};
/** One JSON object a line on standard output, or plain words if that is a terminal. */
export function createLog({ logLevel, nodeName }) {
    const options = {
        level: logLevel,
        base: { node: nodeName },
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
        serializers: {
            // A code admits whoever reads it, so only enough is logged to tell matches apart.
            match: (code) => `${code.slice(0, 3)}***`,
            // Libraries hang whole commands and request bodies on their errors.
            err: (error) => ({ type: error.name, message: error.message, stack: error.stack }),
        },
    };
    return process.stdout.isTTY ? pino(options, terminal) : pino(options);
}
/** Colyseus and its decoder print an error for each malformed frame, which would let any client fill the disk. */
export function demoteLibraryOutput(log) {
    const debug = (...parts) => log.debug(format(...parts));
    Object.assign(console, { debug, info: debug, warn: debug, error: debug });
}
