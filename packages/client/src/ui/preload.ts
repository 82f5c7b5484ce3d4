import { levelOf } from '@holdline/shared/content/pack';
import { fetchCurrentPack } from '../net/api.ts';
import { nextLevel } from './session/start-match.ts';

/** Settles when the sprites have arrived. They are parsed after that. */
async function fetchPictures(): Promise<void> {
  const [pack, { loadBattlePictures }, { loadSprites }] = await Promise.all([
    fetchCurrentPack(),
    import('../battle/render/battle-pictures.ts'),
    import('../battle/pictures/downloads.ts'),
  ]);
  void loadBattlePictures(pack, levelOf(pack, nextLevel(pack)));
  await loadSprites(pack);
}

/** Preloads what a battle needs while the player is in the menus or a lobby. Failures are reported when a part is used. */
export function preloadBattle(): void {
  void Promise.allSettled([
    import('./match/match-page.tsx'),
    import('./hud/match-screen.tsx'),
    // The sprites take long to parse, so they get the link first, and Phaser comes meanwhile.
    fetchPictures().finally(() => import('../battle/create-battlefield.ts')),
  ]);
}
