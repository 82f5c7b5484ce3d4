import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { UserError } from '../user-error.ts';
import { standardBot } from './strategy/standard-bot.ts';
/** The message, and the place in the author's own file. */
function describe(error, url) {
    const place = error instanceof Error ? error.stack?.split('\n').find((line) => line.includes(url)) : undefined;
    return place?.trimStart().startsWith('at ') ? `${String(error)}\n${place}` : String(error);
}
/** The default export of a file, or with no file the standard bot. Whatever it throws is its author's to put right. */
export async function loadBot(file) {
    if (file === undefined)
        return standardBot();
    if (!existsSync(file))
        throw new UserError(`There is no bot file ${resolve(file)}.`);
    const url = pathToFileURL(resolve(file)).href;
    const { default: bot } = (await import(url).catch((error) => {
        throw new UserError(`${file} could not be loaded: ${describe(error, url)}`);
    }));
    if (typeof bot !== 'function')
        throw new UserError(`${file} must have a function as its default export: export default (turn) => { … }`);
    return async (turn) => {
        try {
            await bot(turn);
        }
        catch (error) {
            throw new UserError(`The bot in ${file} failed: ${describe(error, url)}`);
        }
    };
}
