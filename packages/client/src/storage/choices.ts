import { DIFFICULTIES, type Difficulty } from '@holdline/shared/content/rules';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import { stored } from './stored.ts';

/** The modes in which the player chooses the level. */
export const LEVEL_MODES = ['campaign', 'endless', 'practice'] as const;

/** What the player last picked on the campaign map. */
export const chosenMode = stored<(typeof LEVEL_MODES)[number]>('mode', 'campaign', {
  accepts: (found) => LEVEL_MODES.includes(found),
});
export const chosenDifficulty = stored<Difficulty>('difficulty', 'normal', {
  accepts: (found) => DIFFICULTIES.includes(found),
});

/** The id of the hero that the player last chose. It is empty at first, and the server's pack may not have it. */
export const chosenHero = stored('hero', '');

/** The id of the pack that the player last chose. The server may no longer have it. */
export const chosenPack = stored<string>('pack', DEFAULT_PACK_ID);
