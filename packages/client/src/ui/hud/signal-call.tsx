import { required } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Call } from './call.tsx';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { waitUntil } from './numbers.ts';
import { signalsOf, warningFor } from './signals.ts';

/** Says what to do while an enemy signals an attack. */
export function SignalCall(): JSX.Element | null {
  const { feed, controller } = useHud();
  const { pack, state } = feed;
  const signals = useMemo(() => signalsOf(pack), [pack]);
  const warning = useMatchSelector((predicted) => {
    const hero = predicted.heroIfUp() && (controller.hero.view.position() ?? undefined);
    const found = warningFor(pack, state, signals, hero);
    if (!found) return null;
    const { fraction } = waitUntil(predicted, found.landsTick, required(pack.enemyActions, found.action).delay);
    return { ...found, fraction, hasHero: hero !== undefined };
  });
  if (!warning) return null;
  const { response, blows, fraction, hasHero } = warning;
  const { name, interrupt } = required(pack.enemyActions, warning.action);

  function respond(): void {
    const position = response === 'interrupt' && controller.field.positionOf(warning?.entity ?? 0);
    if (position) controller.moveHeroTo(position);
    else if (!controller.hero.isInHand) controller.findHero();
  }

  return (
    <Call
      class={`signal-call ${response === 'clear' ? '' : 'urgent'}`}
      picture={<FigurePortrait of={required(pack.enemies, warning.enemy)} />}
      title={t(`signal.${response}`)}
      hint={
        interrupt
          ? t('signal.blows', { name: packText(name), blows, needed: interrupt.blows })
          : t('signal.coming', { name: packText(name) })
      }
      fraction={fraction}
      onPress={hasHero && response !== 'clear' ? respond : undefined}
    />
  );
}
