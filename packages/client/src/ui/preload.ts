import { levelOf } from '@holdline/shared/content/pack';
import { fetchCurrentPack } from '../net/api.ts';
import { nextLevel } from './session/start-match.ts';

async function fetchPictures(): Promise<void> {
  const [pack, { loadBattlePictures }] = await Promise.all([
    fetchCurrentPack(),
    import('../battle/render/battle-pictures.ts'),
  ]);
  await loadBattlePictures(pack, levelOf(pack, nextLevel(pack)));
}

/** Preloads what "Play now" needs while the player is in the menus. Failures are reported when a part is used. */
export function preloadBattle(): void {
  void Promise.allSettled([
    import('./match/match-page.tsx'),
    fetchPictures(),
    import('./hud/match-screen.tsx'),
    import('../battle/create-battlefield.ts'),
  ]);
}
