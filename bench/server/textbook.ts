import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ClientState, Room, Server, type Client } from '@colyseus/core';
import { schema, t, type SchemaType } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { refuse, type Answer } from '@holdline/shared/protocol/answers';
import { ROOM_NAME } from '@holdline/shared/protocol/constants';
import { requestSchemas } from '@holdline/shared/protocol/requests';
import { SWING_ANIMATIONS } from '@holdline/shared/rules/tags';
import { TICK_MS, TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { DEFAULT_PACK_DIR } from '../../packages/server/src/content/default-pack.ts';
import { loadPack, type LoadedPack } from '../../packages/server/src/content/load-pack.ts';
import { JournalWriter, runCommand } from '../../packages/server/src/match/journal.ts';
import { SNAPSHOT_VERSION, type Lobby, type Progress } from '../../packages/server/src/match/snapshot.ts';
import { addCommander } from '../../packages/server/src/sim/commands/commanders.ts';
import { createWorld } from '../../packages/server/src/sim/create-world.ts';
import { Pawns } from '../../packages/server/src/sim/queries.ts';
import { createStage } from '../../packages/server/src/sim/scenario/run-scenario.ts';
import { step } from '../../packages/server/src/sim/step.ts';
import type { World } from '../../packages/server/src/sim/world.ts';
import { firstLease } from '../../packages/server/src/store/backends/backend.ts';
import type { SavedMatch, SaveSource } from '../../packages/server/src/store/saved-match.ts';
import { Saver } from '../../packages/server/src/store/saver.ts';
import { threadedStore } from '../../packages/server/src/store/threaded-store.ts';
import { BENCH_PACK_DIR, setUpRoom, standardBattle } from '../battle.ts';
import { CAMPAIGN, CAMPAIGN_HEROES, CampaignPlayer, type RecordedCommand } from '../campaign.ts';
import { counters, type BenchServer, type ServerOptions } from './contract.ts';

const Entity = schema(
  { owner: t.int8(), x: t.number(), y: t.number(), hp: t.number(), animation: t.string() },
  'Entity',
);
const State = schema({ entities: t.map(Entity) }, 'State');

const { scenario } = standardBattle();
let loaded: LoadedPack;
let saver: Saver;
let campaign: RecordedCommand[] | undefined;

function campaignWorld(): World {
  const world = createWorld(loaded.pack, { ...CAMPAIGN, waves: 'timed', free: false, maxEntities: 1000 });
  for (const [seat, hero] of CAMPAIGN_HEROES.entries()) addCommander(world, { seat, hero });
  return world;
}

/** The same simulation as a Colyseus tutorial would serve it: a timer for each room, and positions in every patch. */
class TextbookRoom extends Room<{ state: SchemaType<typeof State> }> {
  override state = new State();
  override patchRate = TICK_MS;
  private readonly world = campaign ? campaignWorld() : setUpRoom(createStage(loaded.pack, scenario).world);
  private journal: JournalWriter | null = null;
  private readonly player = campaign && new CampaignPlayer(this.world, campaign, (command) => this.run(command).ok);

  override onCreate(): void {
    this.player?.skipToMidBattle();
    const saved = this.saveAndRecord();
    this.setSimulationInterval(() => this.update(), TICK_MS);
    for (const type of ['chooseHero', 'ready']) this.onMessage(type, () => ({ ok: true }));
    this.onMessage('clock', () => ({ ok: true, tick: this.world.data.tick, rate: TICKS_PER_SECOND }));
    this.onMessage('startAction', (client: Client, payload: unknown) => {
      const command = requestSchemas.startAction.safeParse(payload).data;
      if (!command) return refuse('invalid');
      const answer = this.run({ seat: this.clients.indexOf(client), type: 'startAction', payload: command });
      if (answer.ok) saved.changed();
      return answer;
    });
  }

  private run({ seat, type, payload }: Omit<RecordedCommand, 'tick'>): Answer {
    return runCommand({ world: this.world, journal: this.journal }, seat, type, payload);
  }

  private update(): void {
    const { world } = this;
    const { entities } = this.state;
    step(world);
    counters.ticks++;
    for (const { id } of world.entities.removed) entities.delete(String(id));
    for (const { id, seat, position, attributes, attacker, walker } of world.entities.query(Pawns)) {
      const key = String(id);
      let entity = entities.get(key);
      if (!entity) entities.set(key, (entity = new Entity().assign({ owner: seat })));
      entity.x = position.x;
      entity.y = position.y;
      entity.hp = attributes.Health.value;
      entity.animation = attacker?.swing ? SWING_ANIMATIONS[attacker.swing.tag] : walker?.speed ? 'walk' : 'idle';
    }
    this.player?.applyDueCommands();
  }

  /** Uses the same store and schedule as a real room, so that the comparison is fair. */
  private saveAndRecord(): SavedMatch {
    const { data } = this.world;
    const progress = {
      delay: 0,
      tournament: '',
      phase: 'running' as const,
      tick: data.tick,
      speed: 1,
      wave: 0,
      leaks: 0,
      stage: 0,
      public: false,
    };
    const serializer = this['_serializer'];
    const lobby = {} as Lobby;
    const snapshot: SaveSource['match']['snapshot'] = () => ({
      version: SNAPSHOT_VERSION,
      lobby,
      world: data,
    });
    const match: SaveSource['match'] = {
      state: progress,
      botsOnly: true,
      result: () => null,
      snapshot,
      checkpoint: () => {
        this.journal = new JournalWriter(this.world);
        return snapshot();
      },
      sinceCheckpoint: () => this.journal && JSON.stringify({ lobby, journal: this.journal.read() } satisfies Progress),
    };
    const saved = saver.track(firstLease(this.roomId), { match, loaded, stream: serializer });
    const recorder = { state: ClientState.JOINED, raw: (frame: Uint8Array) => saved.patched(frame.subarray(1)) };
    const applyPatches = serializer.applyPatches.bind(serializer);
    serializer.applyPatches = (clients: Client[]) => {
      progress.tick = data.tick;
      return applyPatches([...clients, recorder]);
    };
    return saved;
  }
}

export async function start(options: ServerOptions): Promise<BenchServer> {
  campaign = options.campaign;
  loaded = loadPack(campaign ? DEFAULT_PACK_DIR : BENCH_PACK_DIR);
  saver = new Saver(threadedStore({ data: options.data }), { log: console });
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define(ROOM_NAME, TextbookRoom);
  await server.listen(0, '127.0.0.1');
  return { port: (http.address() as AddressInfo).port };
}
