import { setTimeout as delay } from 'node:timers/promises';
import { levelOf, lookup, type Pack } from '@holdline/shared/content/pack';
import { localText } from '@holdline/shared/content/text';
import { formatCode } from '@holdline/shared/protocol/code';
import type { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import { UserError } from '../../user-error.ts';
import type { Bot } from '../api/turn.ts';
import type { Connection } from './connection.ts';
import type { Seat } from './seat.ts';
import { takeTurn, TURN_MS } from './take-turn.ts';

export interface Playing {
  bot: Bot;
  /** The hero to take, in any pack that has it. */
  hero?: string;
  /** Without `hero`, whether it takes one that no teammate has. */
  variesHero: boolean;
  /** Tells the user what is happening. */
  say(line: string): void;
}

function hasNextStage({ phase, stage, stageLevels }: MatchState): boolean {
  return phase === 'won' && stage < stageLevels.length;
}

/** Plays one seat of a live match, or of each stage of an expedition. */
export class LiveBot {
  private memory = {};
  /** The turn that is under way. A slow one goes on through a rejoin, and the next waits for it. */
  private turn?: Promise<void>;

  constructor(
    private readonly seat: Seat,
    private readonly playing: Playing,
  ) {}

  /** Returns the connection to the match that has ended, which has its last state. */
  async play(): Promise<Connection> {
    const { seat, playing } = this;
    let connection = await seat.take();
    this.checkHero(await seat.packOf(connection));
    for (;;) {
      if (!connection.hasEnded) playing.say(`Playing in ${formatCode(seat.code)}, in seat ${seat.index}.`);
      await this.playWhileConnected(connection);
      if (!connection.hasEnded) {
        if (!connection.farewell || connection.farewell === 'restarting') playing.say('The connection was lost.');
        connection = await seat.retake(connection);
      } else if (hasNextStage(connection.state)) {
        const { stage, level } = connection.state;
        playing.say(`Won stage ${stage}, ${localText(levelOf(await seat.packOf(connection), level).name)}.`);
        connection = await seat.follow(connection);
        this.memory = {};
      } else return connection;
    }
  }

  private checkHero(pack: Pack): void {
    const { hero } = this.playing;
    if (hero === undefined || lookup(pack.heroes, hero)) return;
    const all = Object.keys(pack.heroes).join(', ');
    throw new UserError(`The match's pack has no hero "${hero}". It has ${all || 'no heroes'}.`);
  }

  private async playWhileConnected(connection: Connection): Promise<void> {
    while (connection.isOpen && !connection.hasEnded) {
      const nextTurn = delay(TURN_MS);
      await this.act(connection);
      await nextTurn;
      // The wait is bounded, so that a turn that never ends can't hide the match's end.
      if (this.turn) await Promise.race([this.turn, delay(TURN_MS)]);
    }
  }

  private async act(connection: Connection): Promise<void> {
    const { seat, memory, playing } = this;
    const { state } = connection;
    const hash = state.pack;
    const pack = await seat.packOf(connection);
    const me = state.players.get(String(seat.index));
    if (!me || state.pack !== hash) return;

    // A change of settings makes everybody unready, and another pack has other heroes.
    const isAwaited = state.phase === 'lobby' && !me.ready;
    if (isAwaited || me.mayChooseHero) {
      const hero = this.heroFor(me, pack, state);
      if (hero !== undefined && hero !== me.heroClass) await connection.ask('chooseHero', { hero });
    }
    if (isAwaited) await connection.ask('ready');
    if (state.phase !== 'running' || this.turn) return;

    const turn = takeTurn(connection, { bot: playing.bot, pack, seat: seat.index, memory, request: connection.ask });
    this.turn = turn;
    // A turn that failed stays, and so is thrown by the loop.
    turn.then(
      () => (this.turn = undefined),
      () => {},
    );
  }

  private heroFor(me: PlayerState, pack: Pack, state: MatchState): string | undefined {
    const { hero, variesHero } = this.playing;
    if (hero !== undefined && lookup(pack.heroes, hero)) return hero;
    const taken = [...state.players.values()].filter((player) => player !== me).map((player) => player.heroClass);
    if (!variesHero || !taken.includes(me.heroClass)) return undefined;
    return Object.keys(pack.heroes).find((id) => !taken.includes(id));
  }
}
