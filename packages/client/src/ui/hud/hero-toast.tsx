import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { useHud, useMatchSelector, useNewCues } from './hud-context.ts';

const TOAST_MS = 3200;

function rescueText({ feed: { state }, seat: own }: PredictedState, rescuer: number, raised: number): string {
  if (rescuer === own) return t('rescue.byYou', { name: nameInSeat(state, raised) });
  if (raised === own) return t('rescue.ofYou', { name: nameInSeat(state, rescuer) });
  return t('rescue.other', { rescuer: nameInSeat(state, rescuer), name: nameInSeat(state, raised) });
}

/**
 * Announces each rescue, and each level that the player's hero gains. It is not one of the shared toasts, because those
 * come before every other message, and this one must make way for a call or a boss's bar.
 */
export function HeroToast(): JSX.Element | null {
  const { controller } = useHud();
  const [shown, setShown] = useState<{ icon: IconName; text: string } | null>(null);

  useNewCues(({ kind, seat, entity }) => {
    const { predicted } = controller.orders;
    const raised = kind === 'revive' && seat >= 0 ? predicted.entity(entity) : undefined;
    if (raised) setShown({ icon: 'heart', text: rescueText(predicted, seat, raised.owner) });
  });

  const { id, level } = useMatchSelector((predicted) => ({
    id: predicted.hero()?.id,
    level: predicted.hero()?.level ?? 0,
  }));
  const known = useRef({ id, level });
  useEffect(() => {
    if (id === known.current.id && level > known.current.level) {
      setShown({ icon: 'upgrade', text: t('hero.levelUp', { level }) });
      playSound('hero_level');
    }
    known.current = { id, level };
  }, [id, level]);

  useEffect(() => {
    const timer = setTimeout(() => setShown(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    shown && (
      <p key={shown.text} class="toast good">
        <Icon name={shown.icon} />
        {shown.text}
      </p>
    )
  );
}
