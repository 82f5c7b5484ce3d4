import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import { loadPack } from '../../content/load-pack.ts';
import { playRun } from '../simulate/play-run.ts';
import { Tally } from '../simulate/tally.ts';
import { standardBot } from '../strategy/standard-bot.ts';
import { variedHeroes } from '../varied-heroes.ts';

export const { pack } = loadPack(DEFAULT_PACK_DIR);

/** The standard bot on the default pack, for seeds from 1. The heroes take turns from seed to seed, unless some are given. */
export async function play({
  level = 1,
  difficulty = 'normal',
  seats = 1,
  style = {},
  seeds = 1,
  heroes,
}: Record<string, any>) {
  const tally = new Tally();
  const bots = Array(seats).fill(standardBot(style));
  for (let seed = 1; seed <= seeds; seed++) {
    const game = { level, difficulty, seed, bots, heroes: heroes ?? variedHeroes(pack, seats, seed - 1) };
    tally.add(await playRun(pack, game));
  }
  return tally.summary();
}

/** Calls `onAnswer` for every request that the bot makes. */
export function withAnswerListener(bot, onAnswer) {
  return (turn) =>
    bot({
      ...turn,
      request: async (type, payload) => {
        const answer = await turn.request(type, payload);
        onAnswer({ turn, type, payload, answer });
        return answer;
      },
    });
}
