import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { localText } from '@holdline/shared/content/text';
import { UserError } from '../../user-error.ts';
import { describeUserFailure } from '../../user-module.ts';
import { loadBot } from '../load-bot.ts';
import type { PaceName } from '../pace/paces.ts';
import { plural } from '../text-table.ts';
import type { Connection } from './connection.ts';
import { readInvitation } from './invitation.ts';
import { LiveBot } from './live-bot.ts';
import { Seat, type SeatOptions } from './seat.ts';
import { baseUrl, inspectServer } from './target.ts';

/** A server that is down must not hold up the exit. */
const LEAVE_WITHIN_MS = 3000;

export interface BotOptions extends Omit<SeatOptions, 'url'> {
  url?: string;
  bot?: string;
  pace?: PaceName;
  hero?: string;
  json?: boolean;
}

function describeEnd({ code, state }: Connection, seat: number, pack: Pack, json = false): string {
  const { phase: outcome, mode, level, difficulty, stage, wave, tick: ticks, homeHp, kills, leaks } = state;
  if (json)
    return JSON.stringify({ code, seat, outcome, mode, level, difficulty, stage, wave, ticks, homeHp, kills, leaks });
  const battle = `${stage > 0 ? `stage ${stage}, ` : ''}${localText(levelOf(pack, level).name)}`;
  const figures = `${plural(kills, 'kill')}, ${plural(leaks, 'leak')}, keep at ${homeHp} of ${state.homeHpMax} HP`;
  return `${outcome === 'won' ? 'Won' : 'Lost'} ${battle} (${difficulty}) in wave ${wave}: ${figures}.`;
}

/** Settles with the exit code that a shell gives to a program which the signal has ended. */
function interruption(): Promise<number> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM'] as const)
      process.on(signal, () => resolve(128 + constants.signals[signal]));
  });
}

/** Rejects when a bot's timer or forgotten promise throws. */
function strayFailure(file: string): Promise<never> {
  return new Promise((_, reject) =>
    process.on('uncaughtException', (error) =>
      reject(new UserError(`The bot in ${file} failed: ${describeUserFailure(error, file)}`)),
    ),
  );
}

/** Runs `holdline bot`, and returns its exit code and what is left to print. */
export async function runBot(options: BotOptions): Promise<{ exitCode: number; output: string }> {
  const { bot: file, pace, hero, json } = options;
  const invitation = readInvitation(options.code);
  const url = options.url ?? invitation.url;
  if (url === undefined) throw new UserError("Give the server's address with --url, or an invite link as --code.");
  const target = { ...options, url: baseUrl(url), code: invitation.code, invite: options.invite ?? invitation.invite };
  const seat = new Seat(target);

  const play = async (): Promise<string> => {
    const bot = await loadBot(file, pace);
    await inspectServer(target);
    const say = (line: string): void => void process.stderr.write(`${line}\n`);
    const ended = await new LiveBot(seat, { bot, hero, variesHero: file === undefined, say }).play();
    const line = describeEnd(ended, seat.index, await seat.packOf(ended), json);
    await Promise.race([ended.close(), delay(LEAVE_WITHIN_MS)]);
    return line;
  };
  const leave = (): Promise<void> => Promise.race([seat.giveUp(), delay(LEAVE_WITHIN_MS)]);

  try {
    const end = await Promise.race([interruption(), ...(file === undefined ? [] : [strayFailure(file)]), play()]);
    if (typeof end === 'string') return { exitCode: 0, output: `${end}\n` };
    await leave();
    return { exitCode: end, output: '' };
  } catch (error) {
    await leave();
    throw error;
  }
}
