import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../user-error.ts';
import { describeUserFailure, importUserModule } from '../user-module.ts';
import type { Bot } from './api/turn.ts';
import type { PaceName } from './pace/paces.ts';
import { standardBot } from './strategy/standard-bot.ts';

/**
 * Loads a file's default export, or the standard bot if there is no file. An error in the bot becomes a
 * `UserError`.
 */
export async function loadBot(file: string | undefined, pace?: PaceName): Promise<Bot> {
  if (file === undefined) return standardBot({ pace });
  if (pace) throw new UserError(`--pace is for the standard bot. In a bot file, use standardBot({ pace: '${pace}' }).`);
  if (!existsSync(file)) throw new UserError(`There is no bot file ${resolve(file)}.`);
  const { default: bot } = await importUserModule(file);
  if (typeof bot !== 'function')
    throw new UserError(`${file} must have a function as its default export: export default (turn) => { … }`);
  return async (turn) => {
    try {
      await (bot as Bot)(turn);
    } catch (error) {
      throw new UserError(`The bot in ${file} failed: ${describeUserFailure(error, file)}`);
    }
  };
}
