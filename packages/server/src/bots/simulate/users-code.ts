import { Console } from 'node:console';
import type { Bot } from '../api/turn.ts';
import { loadBot } from '../load-bot.ts';
import type { SimulateOptions } from './options.ts';

/** What a bot or a custom step logs must not end up among the JSON. */
export function divertLogs({ json }: SimulateOptions): void {
  if (json) globalThis.console = new Console(process.stderr);
}

/** The bot that the options name, once for each seat. */
export async function seatBots(seats: number, { bot: file, pace }: SimulateOptions): Promise<Bot[]> {
  const bot = await loadBot(file, pace);
  return Array.from({ length: seats }, () => bot);
}
