import { endLine, type LogLine } from '../../sim/scenario/event-log.ts';
import { seatsInPlay } from '../../sim/commands/read.ts';
import type { World } from '../../sim/world.ts';

/** The lines that an expedition adds to `simulate`'s log. */
export class StageLog {
  private readonly worlds: World[] = [];

  /** The lines that open this world's stage. In any other mode there are none. */
  begin(world: World): LogLine[] {
    const { level, stage } = world.data.settings;
    this.worlds.push(world);
    if (!stage) return [];
    const boons = seatsInPlay(world).map((seat) => ({ t: 0, event: 'boons', seat, boons: stage.boons[seat]?.join() }));
    return [
      { t: 0, event: 'stage', stage: this.worlds.length, level, twist: stage.twist, homeHp: stage.homeHp },
      ...boons,
    ];
  }

  /** The one `end`, with the time, kills and leaks of all the stages. */
  end(): LogLine {
    return this.worlds.map(endLine).reduce((before, line) => ({
      ...line,
      t: Number((before.t + line.t).toFixed(2)),
      kills: Number(before.kills) + Number(line.kills),
      leaks: Number(before.leaks) + Number(line.leaks),
    }));
  }
}
