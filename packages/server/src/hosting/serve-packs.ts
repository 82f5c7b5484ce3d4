import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { checkSteps } from '../content/custom-steps.ts';
import type { PackInfo } from '../content/data/pack-info.ts';
import { PackLibrary } from '../content/library/pack-library.ts';
import { checkPack, describeErrors, withCode } from '../content/load-pack.ts';
import { watchPack } from '../content/watch-pack.ts';
import type { Log } from '../log.ts';
import { PackRegistry } from '../rooms/pack-registry.ts';
import { UserError } from '../user-error.ts';
import type { Settings } from './settings.ts';

/** The start waits this long for the library, so that a few packs are all listed from the first request on. */
const FIRST_SCAN_WAIT_MS = 1300;

export interface PackService {
  packs: PackRegistry;
  /** Call once the rest of the server is ready, just before it listens. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

function named(info: PackInfo, folder: string): PackRegistry['info'] {
  return { ...info, name: info.name ?? basename(resolve(folder)) };
}

/** Loads the default pack, which must be good, and follows changes to the packs. */
export function servePacks(settings: Settings, log: Log): PackService {
  const { content } = settings;
  const steps = checkSteps(settings.steps);
  const openLibrary = (): PackLibrary | null =>
    settings.packs ? new PackLibrary(settings.packs, log, { steps }) : null;
  // With a second core, the library's thread works while this one loads the default pack. With one, it would slow that.
  const early = availableParallelism() > 1 ? openLibrary() : null;
  const { loaded, errors, info } = checkPack(content, steps);
  if (!loaded) {
    early?.stop();
    throw new UserError(describeErrors(content, errors));
  }
  const library = early ?? openLibrary();
  const packs = new PackRegistry(withCode(loaded, steps), named(info, content), library, steps);
  let stopWatching: (() => void) | null = null;
  return {
    packs,
    async start() {
      if (settings.watch) stopWatching = reloadOnChange(content, packs, log);
      if (library) await Promise.race([library.firstScan, delay(FIRST_SCAN_WAIT_MS, undefined, { ref: false })]);
    },
    async stop() {
      stopWatching?.();
      library?.stop();
    },
  };
}

function reloadOnChange(folder: string, packs: PackRegistry, log: Log): () => void {
  return watchPack(
    folder,
    packs.current.pack.hash,
    (loaded) => {
      packs.current = loaded;
      log.info({ pack: loaded.pack.hash }, 'The pack was reloaded, and new matches will use it');
    },
    (problems) => log.warn(`${problems}\nNew matches keep the last good pack.`),
    (info) => (packs.info = named(info, folder)),
    packs.steps,
  );
}
