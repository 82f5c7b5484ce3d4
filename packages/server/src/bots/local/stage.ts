import { required } from '@holdline/shared/content/pack';
import { refuse, type Answer } from '@holdline/shared/protocol/answers';
import { requestSchemas, type AnswerTo } from '@holdline/shared/protocol/requests';
import { toTicks } from '@holdline/shared/rules/time';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { MatchEnvironment } from '../../match/environment.ts';
import { Match } from '../../match/match.ts';
import { OFFLINE } from '../../match/offline-environment.ts';
import { encoderOf } from '../../match/replication/state.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { World } from '../../sim/world.ts';
import { UserError } from '../../user-error.ts';
import { playSeat, prepareAutopilot } from '../autopilot.ts';
import type { MatchSetup } from './match-setup.ts';

/** Once a state has been read, it holds on to every pawn that has gone until it is read again. */
const MAX_UNREAD_TICKS = toTicks(60);

const tokenOf = (seat: number): string => `token-${seat}`;

/** The server's own match, with a program in each seat and no room around it. An expedition is a row of these. */
export class Stage {
  readonly match: Match;
  /** The lobby that the match has asked to open after itself. */
  private nextLobby: MatchSnapshot | null = null;
  private isStateStale = true;
  /** Null while nothing has read the state. */
  private unreadTicks: number | null = null;

  private constructor(
    private readonly setup: MatchSetup,
    private tokens: number,
    open: (env: MatchEnvironment) => Match,
  ) {
    this.match = open({
      ...OFFLINE,
      isHeadless: true,
      newToken: () => tokenOf(this.tokens++),
      prepareAutopilot,
      autopilot: (seat) => ((this.unreadTicks ??= 0), playSeat(seat)),
      openRematch: async (lobby) => ((this.nextLobby = lobby), 'next'),
    });
  }

  static first(setup: MatchSetup): Stage {
    const { level, difficulty, mode, seed, fixedWaves } = setup;
    // A match with nobody in it would pause. So an undefended one has a seat, but with no hero.
    const pack = setup.seats > 0 ? setup.pack : { ...setup.pack, heroes: {} };
    const settings = { level, difficulty, mode, seed, chosenSeed: fixedWaves ? seed : null, public: false };
    return new Stage(setup, 0, (env) => Match.create(pack, settings, env)).start();
  }

  /** Null unless this is a stage that was won, and the expedition goes on. */
  next(): Stage | null {
    const { nextLobby } = this;
    return (
      nextLobby && new Stage(this.setup, this.tokens, (env) => Match.restore(this.match.pack, nextLobby, env)).start()
    );
  }

  clone(): Stage {
    return new Stage(this.setup, this.tokens, (env) => this.match.clone(env));
  }

  get world(): World {
    return this.match.world as World;
  }

  /** The replicated state, which is brought up to date only when somebody looks. */
  readState(): MatchState {
    const { match } = this;
    if (!this.isStateStale) return match.state;
    match.replicate();
    // Nobody is sent these changes, and they would keep every removed entity in memory.
    encoderOf(match.state).discardChanges();
    this.isStateStale = false;
    this.unreadTicks = 0;
    return match.state;
  }

  request(seat: number, type: string, payload?: unknown): Answer {
    if (this.wouldStrand(seat, type, payload)) return refuse('unavailable');
    this.isStateStale = true;
    const answer = this.match.request(String(seat), type, payload);
    // Those that take time ask for what only a server has, such as another room.
    if (answer instanceof Promise) return refuse('unavailable');
    // The caller may change its answer, and the match's own is shared or kept. Only the chat's has objects inside.
    return type === 'chatLog' ? structuredClone(answer) : { ...answer };
  }

  tick(): void {
    this.isStateStale = true;
    this.match.tick();
    if (this.unreadTicks !== null && ++this.unreadTicks >= MAX_UNREAD_TICKS) this.readState();
  }

  /** Whether the request would stop the match for ever, or part a seat from the number by which the caller knows it. */
  private wouldStrand(sender: number, type: string, payload: unknown): boolean {
    // The next stage is started by all the seats that began the first.
    const needsAll = this.setup.mode === 'expedition';
    if (type === 'leaveSeat') return needsAll || this.match.connectedPlayers === 1;
    if (type === 'takeSeat') {
      const seating = this.request(sender, 'seat') as AnswerTo<'seat'>;
      return seating.ok && seating.role === 'spectator';
    }
    if (type !== 'kick' || !needsAll) return false;
    const seat = requestSchemas.kick.safeParse(payload).data?.seat;
    return seat !== undefined && seat !== sender && seat < this.setup.seats;
  }

  private start(): this {
    const seats = [...Array(Math.max(this.setup.seats, 1)).keys()];
    for (const seat of seats)
      this.match.join(String(seat), { name: `Bot ${seat + 1}`, bot: true, token: tokenOf(seat) });
    for (const seat of seats) {
      const hero = this.setup.heroes[seat];
      if (hero !== undefined) this.request(seat, 'chooseHero', { hero });
      this.draftBoon(seat);
      this.request(seat, 'ready');
    }
    return this;
  }

  private draftBoon(seat: number): void {
    const ids = this.match.snapshot().lobby.run?.offers[seat] ?? [];
    if (ids.length === 0) return;
    const offer = ids.map((id) => required(this.match.pack.boons, id));
    const chosen = this.setup.chooseBoon(offer, seat);
    if (chosen && !this.request(seat, 'chooseBoon', { boon: chosen.id }).ok)
      throw new UserError(`chooseBoon must return one of the boons on offer, which are ${ids.join(', ')}.`);
  }
}
