import { DIFFICULTIES, type Difficulty } from '@holdline/shared/content/rules';
import { MODES, type Mode } from '@holdline/shared/protocol/constants';
import { stored } from './stored.ts';

/** What the player last picked in the level list. */
export const chosenMode = stored<Mode>('mode', 'campaign', { accepts: (found) => MODES.includes(found) });
export const chosenDifficulty = stored<Difficulty>('difficulty', 'normal', {
  accepts: (found) => DIFFICULTIES.includes(found),
});

/** The id of the hero that the player last chose. It is empty at first, and the server's pack may not have it. */
export const chosenHero = stored('hero', '');
