// A real level of the default pack. Its commands are recorded once, so that every room plays exactly the same battle.
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { Requester } from '@holdline/shared/protocol/requests';
import { toTicks } from '@holdline/shared/rules/time';
import type { Bot } from '../packages/server/src/bots/api/turn.ts';
import { playLevel } from '../packages/server/src/bots/simulate/play-level.ts';
import { standardBot } from '../packages/server/src/bots/strategy/standard-bot.ts';
import { DEFAULT_PACK_DIR } from '../packages/server/src/content/default-pack.ts';
import { loadPack } from '../packages/server/src/content/load-pack.ts';
import { step } from '../packages/server/src/sim/step.ts';
import type { World } from '../packages/server/src/sim/world.ts';

export const CAMPAIGN = { level: 5, difficulty: 'normal', seed: 1 } as const;
/** By seat. */
export const CAMPAIGN_HEROES = ['captain', 'duellist', 'ranger', 'engineer'];

/** Rooms start at different points of this stretch, so that their waves and saves do not fall together. */
const START = { firstTick: toTicks(150), spreadTicks: toTicks(50), stepTicks: 10 };

export interface RecordedCommand {
  tick: number;
  seat: number;
  type: 'startAction' | 'stopAction';
  payload: { action: string };
}

/** The commands that were accepted when four standard bots played the level. */
export async function recordCampaign(): Promise<RecordedCommand[]> {
  const commands: RecordedCommand[] = [];
  const play = standardBot();
  const bot: Bot = (turn) => {
    const request = (async (type: RecordedCommand['type'], payload: RecordedCommand['payload']) => {
      const answer = await turn.request(type, payload);
      // A ping changes nothing in the battle, and has a rate that the skip to its middle would pass.
      if (answer.ok && 'action' in payload) commands.push({ tick: turn.tick, seat: turn.me.seat, type, payload });
      return answer;
    }) as Requester;
    // A room's battle has already run one tick when the benchmark first sees it.
    if (turn.tick > 0) play({ ...turn, request });
  };
  const bots = Array<Bot>(MAX_PLAYERS).fill(bot);
  await playLevel(loadPack(DEFAULT_PACK_DIR).pack, { ...CAMPAIGN, heroes: CAMPAIGN_HEROES, bots });
  return commands;
}

let roomCount = 0;

/** Applies the recorded commands to one room's world. `apply` returns whether the command was accepted. */
export class CampaignPlayer {
  private next = 0;

  constructor(
    private readonly world: World,
    private readonly commands: readonly RecordedCommand[],
    private readonly apply: (command: RecordedCommand) => boolean,
  ) {}

  skipToMidBattle(onCommands?: () => void): void {
    const startTick = START.firstTick + ((roomCount++ * START.stepTicks) % START.spreadTicks);
    while (this.world.data.tick < startTick) {
      step(this.world);
      if (this.applyDueCommands()) onCommands?.();
    }
  }

  /** Call it after each tick. It returns whether any command was due, and throws if the figures would be wrong. */
  applyDueCommands(): boolean {
    const { tick, outcome } = this.world.data;
    if (outcome) throw new Error('The campaign level ended during the measurement. Use fewer --seconds or --rooms.');
    const first = this.next;
    for (let command = this.commands[first]; command?.tick === tick; command = this.commands[++this.next]) {
      if (!this.apply(command)) throw new Error(`A recorded command was refused: ${JSON.stringify(command)}`);
    }
    return this.next > first;
  }
}
