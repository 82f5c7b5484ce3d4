import { lookup, type HeroClass } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { chosenHero } from '../../storage/choices.ts';
import { playerName } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { toastIfRefused } from '../kit/toasts.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { matesOf } from './hero-combos.tsx';
import { HeroDialog } from './hero-dialog.tsx';

/** Asks for a seat's hero, and remembers it if the seat is the player's own. Returns whether the server agreed. */
export async function chooseHero(session: MatchSession, seat: number, { id: hero }: HeroClass): Promise<boolean> {
  const { ok } = await toastIfRefused(session.request('chooseHero', { hero, seat }));
  if (ok && seat === session.seat.peek()) chosenHero.value = hero;
  return ok;
}

/** Whether the player came to their seat in mid-battle, and still has a choice of hero. */
export function hasLateChoice({ pack, state, seat }: MatchSession): boolean {
  return Object.keys(pack.heroes).length > 1 && state.players.get(String(seat.value))?.mayChooseHero === true;
}

interface Props {
  session: MatchSession;
  /** The player's own seat, or a bot's. */
  seat: number;
  onClose: () => void;
}

export function SeatHeroDialog({ session, seat, onClose }: Props): JSX.Element | null {
  const { pack } = session;
  const state = useMatchState(session);
  const player = state.players.get(String(seat));
  const isOwn = seat === session.seat.value;
  const isLate = state.phase !== 'lobby';
  // A latecomer was given a hero without being asked, so the dialog opens on the one that they usually play.
  const first = (isLate && lookup(pack.heroes, chosenHero.value)) || lookup(pack.heroes, player?.heroClass ?? '');
  if (!player || !first) return null;
  return (
    <HeroDialog
      pack={pack}
      first={first}
      name={isOwn ? undefined : playerName(player)}
      mates={matesOf(state, seat)}
      note={isLate ? t('hero.once') : undefined}
      onChoose={(hero) => void chooseHero(session, seat, hero).then((ok) => ok && onClose())}
      onClose={onClose}
    />
  );
}
