import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import { withSteps } from '../sim/actions/abilities/custom/pack-steps.ts';
import type { CustomSteps } from '../sim/actions/abilities/custom/types.ts';
import { UserError } from '../user-error.ts';
import type { StepForms } from './data/custom-verbs.ts';
import { DATA_FOLDER } from './data/files.ts';
import { readPackInfo, type PackInfo } from './data/pack-info.ts';
import { readContent } from './data/read-content.ts';
import { verbTable } from './data/verb-table.ts';
import { Assets, contentHash } from './reading/assets.ts';
import { onDisk, PackFolder } from './reading/pack-folder.ts';
import { quote, Report, Unreadable } from './reading/report.ts';

export interface LoadedPack {
  pack: Pack;
  /** Read once, so that later edits to the folder cannot change a match's pack. */
  assets: Map<AssetId, Uint8Array>;
}

/** Each problem is one line: `file: key: what is wrong, and the fix`. */
export interface CheckedPack {
  /** Null if there are errors. */
  loaded: LoadedPack | null;
  errors: string[];
  warnings: string[];
  info: PackInfo;
  /** The levels that could be read, even if there are errors. The preview draws them. */
  draft: { levels: Level[]; assets: Assets } | null;
}

type OnAccess = (path: string) => void;

/** The pack may use the verbs of `steps`, but gets their code only from `withCode`. */
export function checkPack(dir: string, steps: StepForms = {}, onAccess?: OnAccess): CheckedPack {
  const report = new Report();
  const read = report.attemptAll(() => {
    const folder = openFolder(dir, report, onAccess);
    const assets = new Assets(folder);
    return {
      content: readContent(folder, assets, verbTable(steps), report),
      assets,
      info: readPackInfo(folder, report),
    };
  });
  const [errors, warnings] = [[...report.errors], [...report.warnings]];
  if (!read) return { loaded: null, errors, warnings, info: {}, draft: null };
  const { content, assets, info } = read;
  const loaded =
    errors.length > 0
      ? null
      : { pack: { hash: contentHash(JSON.stringify(content)), ...content }, assets: assets.bytes };
  return { loaded, errors, warnings, info, draft: { levels: content.levels, assets } };
}

export function withCode(loaded: LoadedPack, steps: CustomSteps): LoadedPack {
  return { ...loaded, pack: withSteps(loaded.pack, steps) };
}

/** `steps` have been through `checkSteps`. */
export function loadPack(dir: string, steps: CustomSteps = {}): LoadedPack {
  const { loaded, errors } = checkPack(dir, steps);
  if (!loaded) throw new UserError(describeErrors(dir, errors));
  return withCode(loaded, steps);
}

export function describeErrors(dir: string, errors: string[]): string {
  const heading = `The pack in ${dir} has ${errors.length === 1 ? 'an error' : `${errors.length} errors`}:`;
  return [heading, ...errors].join('\n  ');
}

function openFolder(dir: string, report: Report, onAccess?: OnAccess): PackFolder {
  if (!dir.trim()) throw new Unreadable(`No folder was given. Name the one that holds ${DATA_FOLDER}.`);
  const path = resolve(dir);
  if (!existsSync(path)) throw new Unreadable(`There is no folder ${quote(path)}. "holdline init DIR" starts a pack.`);
  if (onDisk(path, () => statSync(path)).isDirectory()) {
    const folder = new PackFolder(path, onAccess);
    if (folder.locate(DATA_FOLDER, '', report).exists) return folder;
    const inner = folder.list('').find((name) => existsSync(join(path, name, DATA_FOLDER)));
    if (inner && !enclosingPack(path)) throw notAPack(path, `Did you mean ${quote(join(path, inner))}?`);
  }
  const outer = enclosingPack(path);
  throw notAPack(path, outer ? `Did you mean ${quote(outer)}?` : '"holdline init DIR" starts one.');
}

function enclosingPack(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return existsSync(join(parent, DATA_FOLDER)) ? parent : enclosingPack(parent);
}

function notAPack(path: string, fix: string): Unreadable {
  return new Unreadable(
    `${quote(path)} is not a pack, which is a folder with player_data.json, enemy_data.json and level_config.json in ${DATA_FOLDER}. ${fix}`,
  );
}
