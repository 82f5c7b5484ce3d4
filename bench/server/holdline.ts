import { join } from 'node:path';
import type { Answer } from '@holdline/shared/protocol/answers';
import { DEFAULT_SETTINGS, type Settings } from '../../packages/server/src/hosting/settings.ts';
import { startServer } from '../../packages/server/src/hosting/server.ts';
import type { MatchRoom } from '../../packages/server/src/rooms/match-room.ts';
import type { RoomObserver } from '../../packages/server/src/rooms/observer.ts';
import { BENCH_PACK_DIR, setUpRoom, writeHeroPack } from '../battle.ts';
import { CAMPAIGN, CampaignPlayer, type RecordedCommand } from '../campaign.ts';
import { counters, type BenchServer, type ServerOptions } from './contract.ts';

const TICKS_PER_FAST_FORWARD_PATCH = 100;

function stageStandardBattle({ match }: MatchRoom, alwaysAwake = false): RoomObserver {
  let isStaged = false;
  return {
    ticked() {
      counters.ticks++;
      if (isStaged || !match.world) return;
      isStaged = true;
      match.world.scheduler.allowsSleep = !alwaysAwake;
      // As a real room does after a placement. The order gives the encoder's ids, and a low id takes fewer bytes.
      setUpRoom(match.world, () => match.replicate());
    },
  };
}

function stageCampaign(room: MatchRoom, commands: RecordedCommand[]): RoomObserver {
  const { match } = room;
  // A client cannot choose the seed, so it is set in the live lobby.
  Object.assign(match.snapshot().lobby, CAMPAIGN);
  const apply = ({ seat, type, payload }: RecordedCommand): boolean =>
    (match.request(room.clients[seat]?.sessionId ?? '', type, payload) as Answer).ok;
  let player: CampaignPlayer | undefined;
  return {
    ticked() {
      counters.ticks++;
      if (!match.world) return;
      if (!player) (player = new CampaignPlayer(match.world, commands, apply)).skipToMidBattle(() => match.replicate());
      // A room sends a patch at once after a player's command.
      else if (player.applyDueCommands()) room.runner.flush();
    },
  };
}

/** The real server, with saves and replays. Each match skips to the middle of its battle as it starts. */
export async function start(options: ServerOptions): Promise<BenchServer> {
  const { data, redis, campaign, unstaged, fullRate, alwaysAwake, heroes } = options;
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...(unstaged || campaign ? {} : { content: heroes ? writeHeroPack(join(data, 'pack')) : BENCH_PACK_DIR }),
    ...(fullRate ? { fullRateMatches: Infinity } : {}),
    port: 0,
    host: '127.0.0.1',
    data,
    redis,
    packs: options.packs,
    logLevel: 'error',
    maxRooms: Infinity,
    // Staging a battle delays the ticker, which would look like overload.
    maxTickLatenessMs: Infinity,
  };
  const observe = (room: MatchRoom): RoomObserver =>
    campaign ? stageCampaign(room, campaign) : stageStandardBattle(room, alwaysAwake);
  const { port, rooms } = await startServer(settings, unstaged ? {} : { observe });

  async function finish(code: string): Promise<void> {
    const room = rooms.get(code) as MatchRoom;
    for (let tick = 1; room.match.world?.data.outcome === null; tick++) {
      room.runner.tick(false);
      if (tick % TICKS_PER_FAST_FORWARD_PATCH === 0) room.runner.patch();
    }
    await room.close('empty');
  }
  return { port, finish };
}
