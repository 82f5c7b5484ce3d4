import type { Pack } from '@holdline/shared/content/pack';
import { DIFFICULTIES } from '@holdline/shared/content/rules';
import type { CreateOptions } from '@holdline/shared/protocol/joining';
import { signal } from '@preact/signals';
import { fetchCurrentPack, fetchMatches } from '../../net/api.ts';
import { failureOf } from '../../net/failure.ts';
import { chosenDifficulty } from '../../storage/choices.ts';
import { bestOf } from '../../storage/progress.ts';
import { t } from '../../strings/t.ts';
import { withPassword } from '../dialogs/with-password.ts';
import { toast } from '../kit/toasts.tsx';

/** True from the click until the match is shown, so that a double click creates only one match. */
export const starting = signal(false);

type CurrentMatchModule = typeof import('./current-match.ts');

async function start(work: (module: CurrentMatchModule) => Promise<void>): Promise<void> {
  if (starting.peek()) return;
  starting.value = true;
  try {
    await work(await import('./current-match.ts'));
  } catch (error) {
    toast(t(`refusal.${failureOf(error)}`), 'bad');
  } finally {
    starting.value = false;
  }
}

/** The first level that this browser hasn't won, or else the last. */
export function nextLevel(pack: Pack): number {
  const unbeaten = pack.levels.findIndex(({ name }) => DIFFICULTIES.every((each) => !bestOf(name, 'campaign', each)));
  return unbeaten < 0 ? pack.levels.length : unbeaten + 1;
}

export function openLobby(options: CreateOptions = {}): Promise<void> {
  return start(({ hostMatch }) => hostMatch({ difficulty: chosenDifficulty.peek(), ...options }));
}

/** Starts a battle without showing the lobby. Friends can still join by its link. */
export function playAlone(options: CreateOptions = {}): Promise<void> {
  return start(async ({ hostMatch }) => {
    const level = options.level ?? nextLevel(await fetchCurrentPack());
    await hostMatch({ difficulty: chosenDifficulty.peek(), ...options, level }, { begin: true });
  });
}

/** Joins the best public match with a free seat, or opens one for others to find. */
export function quickPlay(): Promise<void> {
  return start(async ({ hostMatch, joinFirstOf }) => {
    const open = (await withPassword(fetchMatches))
      .filter(
        ({ freeSeats, mode, phase }) => freeSeats > 0 && mode !== 'practice' && phase !== 'won' && phase !== 'lost',
      )
      .sort(
        (a, b) => Number(b.phase === 'lobby') - Number(a.phase === 'lobby') || a.wave - b.wave || b.players - a.players,
      );
    if (await joinFirstOf(open.map(({ code }) => code))) return;
    await hostMatch({ public: true });
    toast(t('home.quickPlay.opened'), 'info', 6000);
  });
}
