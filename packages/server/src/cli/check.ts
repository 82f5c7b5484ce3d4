import { existsSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { plural } from '../bots/text-table.ts';
import { DEFAULT_PACK_DIR } from '../content/default-pack.ts';
import type { CheckedPack } from '../content/load-pack.ts';
import { formatCount } from '../content/reading/limits.ts';
import type { LevelSummary, PackSummary } from '../content/summary.ts';
import { UserError } from '../user-error.ts';
import { option } from './options.ts';
import { stepsOption } from './steps-option.ts';

interface CheckOptions {
  content?: string;
  json?: boolean;
  preview?: string;
  steps?: string;
}

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description('list every problem in a content pack')
    .argument('[dir]', "the pack's folder (default: this folder if it is a pack, else the built-in one)")
    .addOption(option('--content <dir>', "the pack's folder, if the argument is left out"))
    .addOption(stepsOption())
    .addOption(option('--json', 'print the result as JSON'))
    .addOption(option('--preview <file.svg>', "draw each level's routes and spots over its map"))
    .action(check);
}

async function check(dir: string | undefined, { content, json, preview, steps }: CheckOptions): Promise<void> {
  if (preview !== undefined && !/\.svg$/i.test(preview))
    throw new UserError('The preview is an SVG picture. Give its file name, as in --preview map.svg.');
  const { checkPack } = await import('../content/load-pack.ts');
  const { loadSteps } = await import('../content/load-steps.ts');
  const { summarise } = await import('../content/summary.ts');
  const folder = dir ?? content ?? (existsSync('assets/data') ? process.cwd() : undefined);
  const checked = checkPack(folder ?? DEFAULT_PACK_DIR, await loadSteps(steps));
  const summary = summarise(checked);
  if (json) console.log(JSON.stringify(summary));
  else printSummary(summary, folder === undefined ? 'The built-in pack' : `The pack in ${folder}`);
  if (preview) await writePreview(preview, checked);
  if (!summary.ok) process.exitCode = 1;
}

function describeLevel(level: LevelSummary, index: number): string {
  const lengths = new Set(
    [level.routeLengths[0], level.routeLengths.at(-1)].map((px = 0) => formatCount(Math.round(px))),
  );
  const facts = [
    plural(level.starts, 'start'),
    `${plural(level.routeLengths.length, 'route')} of ${[...lengths].join(' to ')} px`,
    `${level.meleeSpots} melee and ${level.rangedSpots} ranged spots`,
    plural(level.enemies, 'enemy', 'enemies'),
  ];
  return `Level ${index + 1}, ${JSON.stringify(level.name)}: ${facts.join(', ')}`;
}

function printSummary({ ok, errors, warnings, levels }: PackSummary, subject: string): void {
  for (const warning of warnings) console.error(`warning: ${warning}`);
  for (const error of errors) console.error(`error: ${error}`);
  for (const line of levels.map(describeLevel)) console.log(line);
  const tally = `${plural(errors.length, 'error')}, ${plural(warnings.length, 'warning')}`;
  console.log(`${subject} ${ok ? 'is ready to play' : 'cannot be played yet'}: ${tally}.`);
}

/** A pack with errors gets a preview too, because a picture helps to find them. */
async function writePreview(file: string, { draft }: CheckedPack): Promise<void> {
  if (!draft?.levels.length) throw new UserError('No level could be read, so there is no preview.');
  const { drawPreview } = await import('../content/preview/preview.ts');
  const picture = drawPreview(draft.levels, draft.assets);
  try {
    writeFileSync(file, picture);
  } catch (error) {
    throw new UserError(`Cannot write the preview to ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
  console.error(`Wrote the preview to ${file}.`);
}
