import type { Messages } from '@holdline/shared/protocol/messages';
import { toTicks } from '@holdline/shared/rules/time';

/** Long enough for a hero to cross a map and do some good there. */
const REMEMBERED_TICKS = toTicks(15);

/** `tick` is the match time at which it was made. */
export type TimedPing = Messages['ping'] & { tick: number };

/** What bots know of pings: each seat's latest of each kind. It is not saved. */
export class PingLog {
  /** The list is replaced and never changed, so that copies can share it. */
  constructor(private pings: readonly TimedPing[] = []) {}

  clone(): PingLog {
    return new PingLog(this.pings);
  }

  add(ping: Messages['ping'], tick: number): void {
    const others = this.pings.filter(({ seat, kind }) => seat !== ping.seat || kind !== ping.kind);
    this.pings = [...others, { ...ping, tick }];
  }

  /** The oldest first. */
  recentAt(tick: number): TimedPing[] {
    return this.pings.filter((ping) => tick - ping.tick < REMEMBERED_TICKS);
  }
}
