import type { Pack } from '@holdline/shared/content/pack';
import type { Requester } from '@holdline/shared/protocol/requests';
import { TICK_MS, TICKS_PER_TURN } from '@holdline/shared/rules/time';
import type { Bot, Turn } from '../api/turn.ts';
import { readTurn } from '../read-turn.ts';
import type { Connection } from './connection.ts';

export const TURN_MS = TICKS_PER_TURN * TICK_MS;

interface Player extends Pick<Turn, 'memory' | 'request'> {
  bot: Bot;
  pack: Pack;
  seat: number;
}

/** Plays one turn on the connection's state. It ends when every request has its answer, awaited by the bot or not. */
export async function takeTurn({ state, tick, pings }: Connection, { bot, ...player }: Player): Promise<void> {
  const answers: Promise<unknown>[] = [];
  const request: Requester = (type, payload) => {
    const answer = player.request(type, payload);
    answers.push(answer);
    return answer;
  };
  try {
    const turn = readTurn({ ...player, state, tick, pings: pings.recentAt(tick), request });
    if (turn) await bot(turn);
  } finally {
    await Promise.all(answers);
  }
}
