import type { Level } from '@holdline/shared/content/level';
import type { ActionRequest, Requester } from '@holdline/shared/protocol/requests';
import { clampTo } from '@holdline/shared/rules/geometry';
import { TICKS_PER_TURN, toSeconds, toTicks } from '@holdline/shared/rules/time';
import { Dice } from './dice.ts';
import type { Pace } from './paces.ts';

/** People differ: one's waits, lapses and aim are up to this share over or under the pace's, for a whole match. */
const FORM_SPREAD = 0.3;
/** And each wait is up to this share over or under that person's mean. */
const WAIT_SPREAD = 0.4;

/** What one click or drag sends. */
export type Order = [type: 'startAction' | 'stopAction' | 'ping' | 'vote', payload: Partial<ActionRequest>][];

/** The eyes and hands of one seat in one match: when it looks at the field, and when and where its orders land. */
export class Person {
  private readonly dice: Dice;
  private readonly slowness: number;
  private readonly tastes = new Map<string, number>();
  private lookTick = 0;
  private decided: { order: Order; dueTick: number } | null = null;

  constructor(
    private readonly pace: Pace,
    seed: number,
    seat: number,
  ) {
    this.dice = new Dice(seed, seat);
    this.slowness = this.dice.factor(FORM_SPREAD);
  }

  /** What it takes a thing to be worth, as a factor on what it is worth. */
  readonly taste = (subject: string): number => {
    let taste = this.tastes.get(subject);
    if (taste === undefined) this.tastes.set(subject, (taste = this.dice.factorFor(subject, this.pace.misjudgement)));
    return taste;
  };

  /** Sends the order that has fallen due, if there is one. Returns whether it looks at the field in this turn. */
  act(tick: number, request: Requester): boolean {
    if (!this.decided) return tick >= this.lookTick;
    if (tick < this.decided.dueTick) return false;
    for (const [type, payload] of this.decided.order) void request(type as 'startAction', payload as ActionRequest);
    this.decided = null;
    return false;
  }

  /** Ends a look at the field, with what it has decided to do, which may be nothing. */
  decide(tick: number, order: Order, level: Level): void {
    const { reactionSeconds, ordersPerMinute, glanceSeconds, lapsesPerMinute, lapseSeconds } = this.pace;
    if (order.length > 0)
      this.decided = {
        order: order.map(([type, payload]) => [type, this.misaimed(payload, level)]),
        dueTick: tick + toTicks(reactionSeconds),
      };
    const waitTicks = this.wait(order.length > 0 ? 60 / ordersPerMinute : glanceSeconds);
    const lapses = this.dice.share() < (toSeconds(waitTicks) / 60) * lapsesPerMinute;
    this.lookTick = tick + waitTicks + (lapses ? this.wait(lapseSeconds) : 0);
  }

  /** In whole turns. It is rounded up or down by chance, which keeps the mean. */
  private wait(meanSeconds: number): number {
    const turns = (toTicks(meanSeconds) * this.slowness * this.dice.factor(WAIT_SPREAD)) / TICKS_PER_TURN;
    return Math.max(Math.floor(turns + this.dice.share()), 1) * TICKS_PER_TURN;
  }

  private misaimed(payload: Partial<ActionRequest>, { bounds }: Level): Partial<ActionRequest> {
    if (payload.x === undefined || payload.y === undefined) return payload;
    const aim = this.dice.near({ x: payload.x, y: payload.y }, this.pace.aimErrorPx * this.slowness);
    return { ...payload, ...clampTo(bounds, aim) };
  }
}
