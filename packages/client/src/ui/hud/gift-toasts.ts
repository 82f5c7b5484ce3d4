import { lookup } from '@holdline/shared/content/pack';
import { playSound } from '../../audio/audio.ts';
import type { MatchSession } from '../../net/feed.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { toast } from '../kit/toasts.tsx';

/** Shows a toast to the giver and the receiver of each gift. Returns a function that unsubscribes. */
export function announceGifts(session: MatchSession): () => void {
  return session.onMessage('gift', ({ from, to, credits = 0, unit }) => {
    const { entities } = session.state;
    const received = to === session.seat.value;
    if (!received && from !== session.seat.value) return;
    const unitClass = lookup(session.pack.classes, entities.get(String(unit))?.class ?? '');
    const gift = unitClass ? t('team.aUnit', { name: packText(unitClass.name) }) : t('team.someCredits', { credits });
    const name = nameInSeat(session.state, received ? from : to);
    toast(t(received ? 'team.received' : 'team.gave', { name, gift }), 'good');
    playSound('coins');
  });
}
