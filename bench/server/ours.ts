import { DEFAULT_SETTINGS } from '../../packages/server/src/hosting/settings.ts';
import { startServer } from '../../packages/server/src/hosting/server.ts';
import type { MatchRoom } from '../../packages/server/src/rooms/match-room.ts';
import type { RoomObserver } from '../../packages/server/src/rooms/observer.ts';
import { BENCH_PACK_DIR, setUpRoom } from '../battle.ts';
import { counters, type BenchServer, type ServerOptions } from './contract.ts';

const TICKS_PER_HURRIED_PATCH = 100;

function stageBattle({ match }: MatchRoom): RoomObserver {
  let isStaged = false;
  return {
    ticked() {
      counters.ticks++;
      if (isStaged || !match.world) return;
      isStaged = true;
      setUpRoom(match.world);
    },
  };
}

/** The real server, saving and recording as ever. Each match that starts is taken straight to the standard battle. */
export async function start({ data, redis, ordinary, fullRate }: ServerOptions): Promise<BenchServer> {
  const { port, parts } = await startServer({
    ...DEFAULT_SETTINGS,
    ...(ordinary ? {} : { content: BENCH_PACK_DIR }),
    ...(fullRate ? { fullRateMatches: Infinity } : {}),
    port: 0,
    host: '127.0.0.1',
    data,
    redis,
    logLevel: 'error',
    maxRooms: Infinity,
    // Staging a battle holds up the ticker, which would look like overload.
    maxTickLatenessMs: Infinity,
  });
  if (!ordinary) parts.plugins.push({ observe: stageBattle });

  async function finish(code: string): Promise<void> {
    const room = parts.rooms.get(code) as MatchRoom;
    for (let tick = 1; room.match.world?.data.outcome === null; tick++) {
      room.driver.tick(false);
      if (tick % TICKS_PER_HURRIED_PATCH === 0) room.driver.patch();
    }
    await room.close('empty');
  }
  return { port, finish };
}
