import { setTimeout as delay } from 'node:timers/promises';
import type { Fleet } from './fleet.ts';
import { Participant } from './participant.ts';

/** Keeps a server that is refusing from being hammered. */
const RETRY_MS = 2000;

/** The clients of one room, who play one match after another until the test stops. */
export class Party {
  private readonly members: Participant[] = [];

  constructor(
    private readonly fleet: Fleet,
    private readonly level: number,
  ) {}

  async run(): Promise<void> {
    while (!this.fleet.isStopping) {
      try {
        await this.playMatch();
      } catch (error) {
        this.fleet.fail(error);
        await this.disband();
        await delay(RETRY_MS);
      }
    }
  }

  async disband(): Promise<void> {
    await Promise.all(this.members.splice(0).map((member) => member.dismiss()));
  }

  private async playMatch(): Promise<void> {
    const { fleet, level, members } = this;
    const { players, spectators, difficulty } = fleet.plan;
    const host = await Participant.join(fleet, null, { name: 'Bot 1', level, difficulty });
    members.push(host);
    for (let index = 1; index < players + spectators && !fleet.isStopping; index++) {
      const role = index < players ? 'player' : 'spectator';
      members.push(await Participant.join(fleet, host.code, { name: `Bot ${index + 1}`, role }));
    }
    if (fleet.isStopping) return this.disband();

    fleet.sample.matchesStarted++;
    fleet.rooms++;
    try {
      await Promise.all(members.map((member) => member.play()));
      if (members.some((member) => member.hasSeenEnd)) fleet.sample.matchesEnded++;
    } finally {
      fleet.rooms--;
    }
    await this.disband();
  }
}
