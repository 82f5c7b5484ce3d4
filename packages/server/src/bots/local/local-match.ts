import { inspect } from 'node:util';
import { refuse } from '@holdline/shared/protocol/answers';
import type { AnswerTo, Payload, Requester, RequestType } from '@holdline/shared/protocol/requests';
import { endLine, logEvents } from '../../sim/scenario/event-log.ts';
import type { EndEvent, MatchEvent } from '../../sim/scenario/event-types.ts';
import type { World } from '../../sim/world.ts';
import { UserError } from '../../user-error.ts';
import type { Turn } from '../api/turn.ts';
import { readTurn } from '../read-turn.ts';
import { readSetup, type MatchSetup } from './match-setup.ts';
import { openingEvents, totalEnd } from './stage-events.ts';
import { Stage } from './stage.ts';
import type { Match, MatchOptions } from './types.ts';

/** What `createMatch` gives. The members that `Match` lacks are for our own commands and benchmarks. */
export class LocalMatch implements Match {
  private memories = new Map<number, object>();
  /** What a rule threw. It left a tick half done, so the match can't go on. */
  private fault: { error: unknown } | null = null;

  private constructor(
    private readonly setup: MatchSetup,
    private stage: Stage,
    /** Those that no step has given yet. */
    private events: MatchEvent[],
    private readonly earlierEnds: EndEvent[],
  ) {
    this.listen();
  }

  static create(options: MatchOptions): LocalMatch {
    const setup = readSetup(options);
    const stage = Stage.first(setup);
    return new LocalMatch(setup, stage, openingEvents(stage.world, 1), []);
  }

  get tick(): number {
    return this.world.data.tick;
  }

  get outcome(): 'won' | 'lost' | null {
    return this.world.data.outcome;
  }

  /** Each stage of an expedition has its own. */
  get world(): World {
    return this.stage.world;
  }

  request<Type extends RequestType>(seat: number, type: Type, payload?: Payload<Type>): AnswerTo<Type> {
    const isSeat = Number.isInteger(seat) && seat >= 0 && seat < this.setup.seats;
    return (isSeat ? this.guard(() => this.stage.request(seat, type, payload)) : refuse('invalid')) as AnswerTo<Type>;
  }

  step(ticks = 1): MatchEvent[] {
    if (!Number.isInteger(ticks) || ticks < 0)
      throw new UserError(`A step takes a whole number of ticks, not ${inspect(ticks)}.`);
    if (this.outcome === null) this.guard(() => this.advance(ticks));
    return this.takeEvents();
  }

  view<Memory>(seat: number): Turn<Memory> {
    const { stage, tick } = this;
    const request: Requester = (type, payload) => {
      const answer = this.request(seat, type, payload);
      // As over a socket, the turn's `actions` show the result by the time that the answer comes.
      stage.readState();
      return Promise.resolve(answer);
    };
    const { pack, recentPings } = stage.match;
    // The server's bot and every clone read the same pings.
    const pings = recentPings.map((ping) => ({ ...ping }));
    const [state, memory] = [stage.readState(), this.memoryOf(seat)];
    const turn = readTurn({ pack, state, seat, tick, seed: this.setup.seed, pings, memory, request });
    if (!turn) throw new UserError(`The match has no seat ${inspect(seat)}. Seats are numbered from 0.`);
    return turn as Turn<Memory>;
  }

  clone(): LocalMatch {
    if (this.fault) throw this.fault.error;
    return new LocalMatch(this.setup, this.stage.clone(), structuredClone(this.events), [...this.earlierEnds]);
  }

  hash(): string {
    return this.stage.match.hash();
  }

  memoryOf(seat: number): object {
    const memory = this.memories.get(seat) ?? {};
    this.memories.set(seat, memory);
    return memory;
  }

  takeEvents(): MatchEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  /** The last event, if the match were stopped now. */
  endEvent(): EndEvent {
    return totalEnd([...this.earlierEnds, endLine(this.world)]);
  }

  private advance(ticks: number): void {
    for (let count = 0; count < ticks && this.outcome === null; count++) this.stage.tick();
    if (this.outcome === null) return;
    const next = this.stage.next();
    if (!next) return void this.events.push(this.endEvent());
    this.earlierEnds.push(endLine(this.world));
    [this.stage, this.memories] = [next, new Map()];
    this.events.push(...openingEvents(this.world, this.earlierEnds.length + 1));
    this.listen();
  }

  private listen(): void {
    logEvents(
      this.world,
      ({ id }) => id,
      (event) => this.events.push(event),
    );
  }

  private guard<Result>(change: () => Result): Result {
    if (this.fault) throw this.fault.error;
    try {
      return change();
    } catch (error) {
      this.fault = { error };
      throw error;
    }
  }
}
