import { format } from 'node:util';
import { pino, type Logger } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** One JSON object a line, on standard output. */
export function createLog({ logLevel, nodeName }: Settings): Log {
  return pino({
    level: logLevel,
    base: { node: nodeName },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: {
      // A code admits whoever reads it, so only enough is logged to tell matches apart.
      match: (code: string) => `${code.slice(0, 3)}***`,
      // Libraries hang whole commands and request bodies on their errors.
      err: (error: Error) => ({ type: error.name, message: error.message, stack: error.stack }),
    },
  });
}

/** Colyseus and its decoder print an error for each malformed frame, which would let any client fill the disk. */
export function demoteLibraryOutput(log: Log): void {
  const debug = (...parts: unknown[]): void => log.debug(format(...parts));
  Object.assign(console, { debug, info: debug, warn: debug, error: debug });
}
