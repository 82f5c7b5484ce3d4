import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError } from '../user-error.ts';
import type { Bot } from './api/turn.ts';
import { standardBot } from './strategy/standard-bot.ts';

/** Returns the error's message, and the line of the stack that is in the bot's own file. */
function describe(error: unknown, url: string): string {
  const place = error instanceof Error ? error.stack?.split('\n').find((line) => line.includes(url)) : undefined;
  return place?.trimStart().startsWith('at ') ? `${String(error)}\n${place}` : String(error);
}

/**
 * Loads a file's default export, or the standard bot if there is no file. An error in the bot becomes a
 * `UserError`.
 */
export async function loadBot(file: string | undefined): Promise<Bot> {
  if (file === undefined) return standardBot();
  if (!existsSync(file)) throw new UserError(`There is no bot file ${resolve(file)}.`);
  const url = pathToFileURL(resolve(file)).href;
  const { default: bot } = (await import(url).catch((error: unknown) => {
    throw new UserError(`${file} could not be loaded: ${describe(error, url)}`);
  })) as { default?: unknown };
  if (typeof bot !== 'function')
    throw new UserError(`${file} must have a function as its default export: export default (turn) => { … }`);
  return async (turn) => {
    try {
      await (bot as Bot)(turn);
    } catch (error) {
      throw new UserError(`The bot in ${file} failed: ${describe(error, url)}`);
    }
  };
}
