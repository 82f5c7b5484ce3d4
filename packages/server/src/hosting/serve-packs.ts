import { loadPack } from '../content/load-pack.ts';
import { watchPack } from '../content/watch-pack.ts';
import type { Log } from '../log.ts';
import { PackRegistry } from '../rooms/pack-registry.ts';
import type { Settings } from './settings.ts';

export interface PackService {
  packs: PackRegistry;
  /** Call once the rest of the server is ready, just before it listens. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** Loads the default pack, which must be good, and follows changes to the packs. */
export function servePacks(settings: Settings, log: Log): PackService {
  const packs = new PackRegistry(loadPack(settings.content));
  let stopWatching: (() => void) | null = null;
  return {
    packs,
    start: async () => void (stopWatching = settings.watch ? reloadOnChange(settings.content, packs, log) : null),
    stop: async () => stopWatching?.(),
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
  );
}
