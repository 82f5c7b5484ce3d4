import { Console } from 'node:console';
import type { Bot } from '../api/turn.ts';
import { loadBot } from '../load-bot.ts';
import { standardBot } from '../strategy/standard-bot.ts';
import type { SimulateOptions } from './options.ts';

/** The bot that the options name, once for each seat. */
export async function seatBots(seats: number, { bot: file, pace, json }: SimulateOptions): Promise<Bot[]> {
  // What a bot logs must not end up among the JSON.
  if (json) globalThis.console = new Console(process.stderr);
  const bot = pace ? standardBot({ pace }) : await loadBot(file);
  return Array.from({ length: seats }, () => bot);
}
