import { setTimeout as delay } from 'node:timers/promises';
import type { WorkerContext } from './worker-context.ts';
import { Participant } from './participant.ts';

/** The wait after a failure, so that a server that refuses joins is not flooded with them. */
const RETRY_MS = 2000;

/** The clients of one room, who play one match after another until the test stops. */
export class Party {
  private readonly members: Participant[] = [];

  constructor(
    private readonly context: WorkerContext,
    private readonly level: number,
  ) {}

  async run(): Promise<void> {
    while (!this.context.isStopping) {
      try {
        await this.playMatch();
      } catch (error) {
        this.context.fail(error);
        await this.leave();
        await delay(RETRY_MS);
      }
    }
  }

  async leave(): Promise<void> {
    await Promise.all(this.members.splice(0).map((member) => member.leave()));
  }

  private async playMatch(): Promise<void> {
    const { context, level, members } = this;
    const { players, spectators, difficulty } = context.plan;
    const host = await Participant.join(context, null, { name: 'Bot 1', level, difficulty });
    members.push(host);
    for (let index = 1; index < players + spectators && !context.isStopping; index++) {
      const role = index < players ? 'player' : 'spectator';
      members.push(await Participant.join(context, host.code, { name: `Bot ${index + 1}`, role }));
    }
    if (context.isStopping) return this.leave();

    context.sample.matchesStarted++;
    context.rooms++;
    try {
      await Promise.all(members.map((member) => member.play()));
      if (members.some((member) => member.hasSeenEnd)) context.sample.matchesEnded++;
    } finally {
      context.rooms--;
    }
    await this.leave();
  }
}
