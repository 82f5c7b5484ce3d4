import { levelOf, type Pack } from '@holdline/shared/content/pack';
import type { MatchState } from '@holdline/shared/state/match-state';
import { computed, effect } from '@preact/signals';
import { fetchCurrentPack } from '../net/api.ts';
import { rememberedHero } from '../storage/remembered-hero.ts';
import { route } from './navigation/router.ts';
import { nextLevel } from './session/start-match.ts';

/** A host who leafs through the levels doesn't make everybody fetch each one. */
const SETTLE_MS = 1000;

const heroesOf = ({ players }: MatchState): string[] => [...players.values()].map(({ heroClass }) => heroClass);

/** Settles when the sprites have arrived. They are parsed after that. */
async function preloadLevel(pack: Pack, level: number, heroIds: string[]): Promise<void> {
  const { BattlePictures } = await import('../battle/render/battle-pictures.ts');
  const pictures = new BattlePictures(pack, levelOf(pack, level), heroIds);
  await Promise.race([pictures.load(), pictures.fetchSprites()]);
}

/** Guesses that Play now comes next, unless the address leads to a match, which will say its level. */
async function preloadNextLevel(): Promise<void> {
  if ('code' in route.peek()) return;
  const pack = await fetchCurrentPack();
  await preloadLevel(pack, nextLevel(pack), [rememberedHero(pack)?.id ?? '']);
}

/** Follows the level and the heroes that a lobby chooses. */
async function preloadLobbies(): Promise<void> {
  const { currentMatch } = await import('./session/current-match.ts');
  const session = computed(() => (currentMatch.value?.kind === 'live' ? currentMatch.value.session : undefined));
  const choices = computed(() => {
    void session.value?.revision.value;
    const state = session.value?.state;
    return state?.phase === 'lobby' && !session.value?.isLoadingPack.value
      ? JSON.stringify([state.pack, state.level, heroesOf(state)])
      : undefined;
  });
  effect(() => {
    const lobby = choices.value && session.value;
    if (!lobby) return;
    const { pack, state } = lobby;
    const timer = setTimeout(
      () => void Promise.allSettled([preloadLevel(pack, state.level, heroesOf(state))]),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  });
}

/** Preloads what a battle needs while the player is in the menus or a lobby. Failures are reported when a part is used. */
export function preloadBattle(): void {
  void Promise.allSettled([
    import('./match/match-page.tsx'),
    import('./hud/match-screen.tsx'),
    preloadLobbies(),
    // The sprites take long to parse, so they get the link first, and Phaser comes meanwhile.
    preloadNextLevel().finally(() => import('../battle/create-battlefield.ts')),
  ]);
}
