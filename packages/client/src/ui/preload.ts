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

/** Fetches what Play now needs while people are in the menus. A failure is told by whatever comes to need the part. */
export function preloadBattle(): void {
  void Promise.allSettled([
    import('./match/match-page.tsx'),
    fetchPictures(),
    import('./hud/match-screen.tsx'),
    import('../battle/create-battlefield.ts'),
  ]);
}
