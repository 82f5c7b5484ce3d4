import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { Express } from 'express';
import { LocalDriver, LocalPresence } from '@colyseus/core';
import { serverUrls, type ServerUrls } from '../addresses.ts';
import { AddressLimiter } from '../http/address-limiter.ts';
import { infoRoute, matchRoutes } from '../http/api.ts';
import { createApp } from '../http/app.ts';
import { contentRoutes } from '../http/content.ts';
import { healthRoutes, reachRoute } from '../http/health.ts';
import { matchmakingRoutes } from '../http/matchmaking.ts';
import { resultRoutes } from '../http/results.ts';
import { acceptSockets } from '../http/sockets.ts';
import { createLog, type Log } from '../log.ts';
import { Cluster } from '../matchmaking/cluster/cluster.ts';
import { Peers } from '../matchmaking/cluster/peers.ts';
import { Directory } from '../matchmaking/directory.ts';
import { MatchRestorer } from '../matchmaking/restorer.ts';
import { Metrics } from '../metrics.ts';
import { startMatchMaker, stopMatchMaker } from '../rooms/colyseus-adapter.ts';
import { LocalRooms } from '../rooms/local-rooms.ts';
import type { ObserveRoom } from '../rooms/match-room.ts';
import type { PackRegistry } from '../rooms/pack-registry.ts';
import { saveRooms } from '../rooms/saving.ts';
import { Archive } from '../store/archive.ts';
import { createRefuseOnFailure } from '../store/failures.ts';
import { leaseMsOf } from '../store/location.ts';
import { StoreMaintenance } from '../store/maintenance.ts';
import { Saver } from '../store/saver.ts';
import { threadedStore } from '../store/threaded-store.ts';
import { connectRedis } from './connect-redis.ts';
import { listen } from './listen.ts';
import { serveHooks } from './serve-hooks.ts';
import { serveModeration } from './serve-moderation.ts';
import { servePacks } from './serve-packs.ts';
import { serveTournaments } from './serve-tournaments.ts';
import type { Hooks } from './server-options.ts';
import type { Settings } from './settings.ts';
import { Shutdown } from './shutdown.ts';

/** How long clients get to read their farewell and disconnect. */
const DISCONNECT_MS = 500;
/** Longer than proxies keep an idle connection, so that the server never closes one that a proxy is about to reuse. */
const KEEP_ALIVE_MS = 65_000;

export interface ServerHooks {
  /** Those of the program that runs the server. */
  hooks?: Hooks;
  /** Receives the events of every room. */
  observe?: ObserveRoom;
}

export interface RunningServer {
  port: number;
  urls: ServerUrls;
  app: Express;
  log: Log;
  packs: PackRegistry;
  rooms: LocalRooms;
  /** Closes and saves every match, and then closes the port. */
  stop(): Promise<void>;
}

/**
 * Starts a server, or rejects and leaves nothing running. Signals and other process-wide settings are left to run.ts.
 * Colyseus's matchmaker is a singleton, so a process runs one server at a time.
 */
export async function startServer(settings: Settings, hooks: ServerHooks = {}): Promise<RunningServer> {
  const shutdown = new Shutdown();
  try {
    return await assemble(settings, hooks, shutdown);
  } catch (error) {
    // The cause of the failed start matters more than any failure to undo it.
    await shutdown.run().catch(() => undefined);
    throw error;
  }
}

/** Builds every part of the server, gives each the parts that it uses, and listens. */
async function assemble(
  settings: Settings,
  { hooks = {}, observe }: ServerHooks,
  shutdown: Shutdown,
): Promise<RunningServer> {
  const { nodeName, password } = settings;
  const limiter = new AddressLimiter(settings);
  const log = createLog(settings);
  const packService = servePacks(settings, log);
  shutdown.add('play', () => packService.stop());
  const { packs } = packService;
  const { gate, reviewChat, onEnded } = serveHooks(hooks, log, shutdown);
  const metrics = new Metrics();
  const redis = settings.redis ? await connectRedis(settings.redis) : null;
  // A cluster says goodbye over this connection, so it closes last.
  shutdown.add('last', () => redis?.disconnect());
  const isCluster = redis !== null;
  const peers = new Peers();

  // Storage
  const store = threadedStore(settings);
  shutdown.add('store', () => store.close());
  const moderation = serveModeration({ settings, log, metrics, store });
  shutdown.add('play', () => moderation.stop());
  const moderator = { ...moderation.moderator, reviewChat };
  const maintenance = new StoreMaintenance(store, settings, log);
  shutdown.add('saving', () => maintenance.stop());
  await maintenance.start();
  const saver = new Saver(store, { ...settings, log, canOthersTake: () => peers.anyReachesRedis() });
  shutdown.add('saving', async () => {
    const unsaved = await saver.stop();
    if (unsaved > 0) log.error({ unsaved }, 'Some matches could not be saved, and will resume from an earlier save');
  });
  // Renewing the leases finds the live matches that a repair has lost, and saves them again.
  store.onRepair(() => void saver.renewer.reachStore());
  const refuseOnFailure = createRefuseOnFailure(log);
  const archive = new Archive(store, saver, refuseOnFailure, isCluster);

  // Rooms and matchmaking
  const rooms: LocalRooms = new LocalRooms({
    limits: settings,
    log,
    metrics,
    packs,
    moderator,
    gate,
    observers: [saveRooms(store, saver, log, isCluster, onEnded), ...(observe ? [observe] : [])],
    passKick: (match, order) =>
      directory.passKick(match, order).catch((err: unknown) => log.debug({ err, match }, 'A kick was not passed on')),
    isCodeSaved: (code) => store.knows(code),
    isRedisDown: () => isCluster && redis.status !== 'ready',
  });
  shutdown.add('play', () => rooms.stop());
  const cluster = redis && new Cluster(redis, rooms, peers, log, nodeName);
  shutdown.add('connections', () => cluster?.stop());
  if (cluster) metrics.gauge('redis_up', 'Whether Redis answers', () => Number(cluster.isReachable));
  const restorer = new MatchRestorer({
    store,
    saver,
    refuseOnFailure,
    rooms,
    packs,
    log,
    leaseMs: leaseMsOf(settings),
  });
  const directory = new Directory(rooms, restorer, cluster, nodeName);
  await startMatchMaker(
    cluster?.presence ?? new LocalPresence(),
    cluster?.driver ?? new LocalDriver(),
    log,
    settings.publicAddress,
  );
  shutdown.add('last', stopMatchMaker);
  await directory.start();

  const findStoreProblem = (): string | null => saver.problem ?? maintenance.problem;
  metrics.gauge('store_ok', 'Whether matches are being saved', () => Number(!findStoreProblem()));

  function listProblems(): string[] {
    const storeProblem = findStoreProblem();
    return [
      rooms.isStopping && 'The server is stopping.',
      cluster?.isReachable === false && 'Redis does not answer.',
      rooms.ticker.isOverloaded && 'Ticks are running late.',
      storeProblem ? `Matches are not being saved: ${storeProblem}` : false,
    ].filter((problem) => typeof problem === 'string');
  }

  // HTTP and sockets
  const storage = { store, refuseOnFailure, archive };
  const matches = { packs, rooms, directory, cluster, moderator, gate, admit: moderation.admit };
  const parts = { settings, log, metrics, limiter, listProblems, ...storage, ...matches };
  const urls = (): ServerUrls => serverUrls(http.address() as AddressInfo);
  const routes = [
    matchmakingRoutes(parts),
    healthRoutes(metrics, listProblems),
    infoRoute(settings, packs, () => urls().lan),
    matchRoutes(directory, limiter),
    contentRoutes(packs, archive),
    resultRoutes(archive, limiter, password),
    serveTournaments(parts),
    ...(await moderation.start(parts)),
  ];
  if (cluster) routes.push(reachRoute(async () => !rooms.isStopping && saver.renewer.reachStore()));
  const { app, listener } = createApp({ settings, limiter, log, metrics, routes });
  const http = createServer(
    { headersTimeout: 15_000, requestTimeout: 20_000, keepAliveTimeout: KEEP_ALIVE_MS },
    listener,
  );
  await packService.start();
  const address = await listen(http, settings);
  http.on('error', (err) => log.error({ err }, 'A connection could not be accepted'));
  const cutSockets = acceptSockets(http, rooms, limiter, metrics, settings.maxMessageBytes);
  shutdown.add('connections', async () => {
    const closed = new Promise((resolve) => http.close(resolve));
    await Promise.race([closed, delay(DISCONNECT_MS, undefined, { ref: false })]);
    http.closeAllConnections();
    cutSockets();
  });
  shutdown.add('play', () => cluster?.withdraw());
  await cluster?.start(address);

  return { port: address.port, urls: urls(), app, log, packs, rooms, stop: () => shutdown.run() };
}
