import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import { localText } from '@holdline/shared/content/text';
import type { Outcome } from '../../storage/progress.ts';

/** A result's level, unless the pack has changed since and has another under that number. */
export function levelPlayed(pack: Pack, { level: number, levelName }: Outcome): Level | undefined {
  const level = pack.levels[number - 1];
  return level && localText(level.name) === localText(levelName) ? level : undefined;
}
