import { createServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { ROOM_NAME } from '@holdline/shared/protocol/constants';
import { loadPack } from '../content/load-pack.ts';
import { watchPack } from '../content/watch-pack.ts';
import { createApp } from '../http/app.ts';
import { Gate } from '../http/gate.ts';
import { acceptSockets } from '../http/sockets.ts';
import { MatchRoom } from '../rooms/match-room.ts';
import { storePlugin } from '../store/plugin.ts';
import { serverUrls } from './addresses.ts';
import { Cluster } from './cluster/cluster.ts';
import { connectRedis } from './cluster/connect.ts';
import { Peers } from './cluster/peers.ts';
import { Directory } from './directory.ts';
import { listen } from './listen.ts';
import { LocalRooms } from './local-rooms.ts';
import { createLog } from './log.ts';
import { Metrics } from './metrics.ts';
import { PackShelf } from './pack-shelf.ts';
/** How long clients get to read their farewell and hang up. */
const HANG_UP_MS = 500;
/** Longer than proxies keep an idle connection, so that the server never closes one as it is reused. */
const KEEP_ALIVE_MS = 65_000;
/** Colyseus's matchmaker is a singleton, so a process runs one server at a time. */
export async function startServer(settings) {
    const parts = await assemble(settings);
    const cluster = parts.redis && new Cluster(parts, parts.redis);
    const directory = new Directory(parts, cluster);
    await matchMaker.setup(cluster?.presence ?? new LocalPresence(), cluster?.driver ?? new LocalDriver(), settings.publicAddress);
    matchMaker.defineRoomType(ROOM_NAME, MatchRoom);
    // The cluster has its own heartbeat and placement, which tell a node that is dead from a Redis that is away.
    matchMaker.setHealthChecksEnabled(false);
    await matchMaker.accept(true);
    await directory.start();
    const urls = () => serverUrls(http.address());
    const app = createApp(parts, directory, cluster, () => urls().lan);
    const http = createServer({ headersTimeout: 15_000, requestTimeout: 20_000, keepAliveTimeout: KEEP_ALIVE_MS }, app);
    const address = await listen(http, settings);
    const transport = acceptSockets(http, parts);
    await cluster?.start(address);
    const stopWatching = settings.watch ? watchContent(parts) : null;
    async function stop() {
        stopWatching?.();
        await Promise.all([parts.rooms.stop(), cluster?.withdraw()]);
        for (const plugin of parts.plugins)
            await plugin.stop?.();
        transport.shutdown();
        const closed = new Promise((resolve) => http.close(resolve));
        await Promise.all([cluster?.stop(), Promise.race([closed, delay(HANG_UP_MS)])]);
        http.closeAllConnections();
    }
    return { port: address.port, urls: urls(), parts, stop };
}
async function assemble(settings) {
    const packs = new PackShelf(loadPack(settings.content));
    const gate = new Gate(settings);
    const log = createLog(settings);
    const metrics = new Metrics();
    const redis = settings.redis ? await connectRedis(settings.redis) : null;
    const rooms = new LocalRooms(() => parts, { settings, metrics });
    const parts = { settings, log, metrics, packs, rooms, gate, redis, peers: new Peers(), plugins: [] };
    parts.plugins.push(await storePlugin(parts));
    return parts;
}
function watchContent({ settings, packs, log }) {
    return watchPack(settings.content, packs.current.pack.hash, (loaded) => {
        packs.current = loaded;
        log.info({ pack: loaded.pack.hash }, 'The pack was reloaded, and new matches will use it');
    }, (problems) => log.warn(`${problems}\nNew matches keep the last good pack.`));
}
