import { format, inspect } from 'node:util';
import { pino, type DestinationStream, type Logger, type LoggerOptions } from 'pino';

export type Log = Logger;

const terminal = {
  write(line: string): void {
    const { level, time, msg, err, ...details } = JSON.parse(line) as {
      msg: string;
      err?: Error;
      [key: string]: unknown;
    };
    const parts = [
      time,
      level,
      msg,
      ...Object.entries(details).map(([key, value]) => `${key}=${JSON.stringify(value)}`),
    ];
    process.stdout.write(`${parts.join(' ')}\n${err ? `${err.stack}\n` : ''}`);
  },
};

/** The console, unlike pino's own stream, needs no listener on the process, and survives a closed pipe. */
let output: DestinationStream = { write: (line) => console.log(line.trimEnd()) };

/** For a process that is all ours. Pino's stream never waits for a slow reader, and is flushed as the process exits. */
export function logStraightToOutput(): void {
  output = pino.destination({ dest: 1, sync: false });
}

/** Logs one JSON object a line to standard output, or plain text if that is a terminal. */
export function createLog({ logLevel, nodeName }: { logLevel: string; nodeName?: string }): Log {
  const options: LoggerOptions = {
    level: logLevel,
    base: { node: nodeName },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: {
      // Anyone who reads a code can join its match, so only its first half is logged.
      match: (code: string) => `${code.slice(0, 3)}***`,
      // Libraries attach whole commands and request bodies to their errors, and those may hold secrets.
      err: (error: Error) => ({ type: error.name, message: error.message, stack: error.stack }),
    },
  };
  return pino(options, process.stdout.isTTY ? terminal : output);
}

/** A host program's code may throw anything, and the log's `err` takes an `Error`. */
export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(inspect(thrown));
}

type QuietConsole = Record<'trace' | 'debug' | 'info' | 'warn' | 'error', (...parts: unknown[]) => void>;

/** A console that logs everything at the debug level. */
export function quietConsole(log: Log): QuietConsole {
  const debug = (...parts: unknown[]): void => log.debug(format(...parts));
  return { trace: debug, debug, info: debug, warn: debug, error: debug };
}

/** Keeps what libraries print out of the log, whose every line must be JSON. */
export function demoteLibraryOutput(log: Log): void {
  Object.assign(console, quietConsole(log));
}
