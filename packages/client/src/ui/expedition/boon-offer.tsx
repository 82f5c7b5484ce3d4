import type { Pack } from '@holdline/shared/content/pack';
import type { PlayerState } from '@holdline/shared/state/match-state';
import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { packText, t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { BoonIcon, boonsIn, boonText } from './boons.tsx';

/** The boons that a seat can pick from. */
export function BoonOffer({ session, seat }: { session: MatchSession; seat: number }): JSX.Element {
  const { pack } = session;
  const player = useMatchState(session).players.get(String(seat));
  return (
    <div class="boon-cards" role="group" aria-label={t('draft.pick')}>
      {boonsIn(pack, player?.offer).map((boon) => (
        <button
          key={boon.id}
          type="button"
          class="boon-card"
          data-boon={boon.id}
          aria-pressed={boon.id === player?.pick}
          onClick={() => void toastIfRefused(session.request('chooseBoon', { boon: boon.id }))}
        >
          <BoonIcon pack={pack} boon={boon} />
          <strong>{packText(boon.name)}</strong>
          <span class="boon-text">{boonText(pack, boon)}</span>
          {boon.id === player?.pick && (
            <span class="tag green" aria-hidden="true">
              <Icon name="check" />
              {t('draft.picked')}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

/** A seat's line in the draft: the icons of the boons that it holds, and then its pick. */
export function seatBoons(pack: Pack, { boons, pick, offer, ready }: PlayerState): JSX.Element {
  // A seat that is ready without a pick, as a bot is, will get the first of its offer.
  const [picked] = boonsIn(pack, pick ? [pick] : ready ? offer : []);
  return (
    <p class="seat-boons">
      {boonsIn(pack, boons).map((boon, place) => (
        <BoonIcon key={place} pack={pack} boon={boon} />
      ))}
      {picked ? (
        <span class="seat-pick">
          <BoonIcon pack={pack} boon={picked} />
          <span class="clip">{packText(picked.name)}</span>
        </span>
      ) : (
        offer.length > 0 && <span class="hint clip">{t('draft.choosing')}</span>
      )}
    </p>
  );
}
