import { levelOf, lookup } from '@holdline/shared/content/pack';
import type { Handlers } from './handler.ts';

export const practiceHandlers: Handlers<'spawnEnemy'> = {
  spawnEnemy: {
    isValid: ({ pack, lobby }, { class: classId, start }) =>
      lookup(pack.enemies, classId) !== undefined &&
      (start === undefined || levelOf(pack, lobby.level).starts.includes(start)),
  },
};
