import type { Pack } from '@holdline/shared/content/pack';
import { DIFFICULTIES } from '@holdline/shared/content/rules';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { MatchListing } from '@holdline/shared/protocol/http';
import type { CreateOptions } from '@holdline/shared/protocol/joining';
import { signal } from '@preact/signals';
import { fetchInfo, fetchListedPack, fetchMatches, packIdOf } from '../../net/api.ts';
import { failureOf } from '../../net/failure.ts';
import { chosenDifficulty, chosenPack } from '../../storage/choices.ts';
import { bestOf } from '../../storage/progress.ts';
import { failureText } from '../../strings/failure-text.ts';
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
    toast(failureText(failureOf(error)), 'bad');
  } finally {
    starting.value = false;
  }
}

/** The first level that this browser hasn't won, or else the last. */
export function nextLevel(pack: Pack): number {
  const unbeaten = pack.levels.findIndex(({ name }) =>
    DIFFICULTIES.every((each) => !bestOf(name, 'campaign', each, packIdOf(pack))),
  );
  return unbeaten < 0 ? pack.levels.length : unbeaten + 1;
}

/** Adds the player's last choices. A pack that the server no longer has gives way to the default, as does its level. */
async function withChoices({ pack = chosenPack.peek(), ...options }: CreateOptions): Promise<CreateOptions> {
  const isListed = pack === DEFAULT_PACK_ID || (await fetchInfo()).packs.some(({ id }) => id === pack);
  return { difficulty: chosenDifficulty.peek(), ...options, ...(isListed ? { pack } : { level: undefined }) };
}

export function openLobby(options: CreateOptions = {}): Promise<void> {
  return start(async ({ hostMatch }) => hostMatch(await withChoices(options)));
}

/** Starts a battle without showing the lobby. Friends can still join by its link. */
export function playAlone(options: CreateOptions = {}): Promise<void> {
  return start(async ({ hostMatch }) => {
    const chosen = await withChoices(options);
    const level = chosen.level ?? nextLevel(await fetchListedPack(chosen.pack ?? DEFAULT_PACK_ID));
    await hostMatch({ ...chosen, level }, { begin: true });
  });
}

/** Joins the best public match with a free seat, or opens one for others to find. */
export function quickPlay(): Promise<void> {
  return start(async ({ hostMatch, joinFirstOf }) => {
    const inChosenPack = ({ packId }: MatchListing): number => Number(packId === chosenPack.peek());
    const open = (await withPassword(fetchMatches))
      .filter(
        ({ freeSeats, mode, phase }) => freeSeats > 0 && mode !== 'practice' && phase !== 'won' && phase !== 'lost',
      )
      .sort(
        (a, b) =>
          inChosenPack(b) - inChosenPack(a) ||
          Number(b.phase === 'lobby') - Number(a.phase === 'lobby') ||
          a.wave - b.wave ||
          b.players - a.players,
      );
    if (await joinFirstOf(open.map(({ code }) => code))) return;
    await hostMatch({ public: true, pack: (await withChoices({})).pack });
    toast(t('home.quickPlay.opened'), 'info', 6000);
  });
}
