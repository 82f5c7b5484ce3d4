import { format } from 'node:util';
import { pino, type Logger, type LoggerOptions } from 'pino';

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
  return process.stdout.isTTY ? pino(options, terminal) : pino(options);
}

/** Colyseus and its decoder print an error for each malformed frame, which would let any client fill the disk. */
export function demoteLibraryOutput(log: Log): void {
  const debug = (...parts: unknown[]): void => log.debug(format(...parts));
  Object.assign(console, { debug, info: debug, warn: debug, error: debug });
}
