import { clamp } from '@holdline/shared/rules/numbers';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import type { IconName } from '../kit/icon.tsx';
import { PackIcon } from '../widgets/portrait.tsx';
import { useHud } from './hud-context.ts';
import type { Wait } from './numbers.ts';

/** Shows a skill's icon from the match's pack, or the built-in `fallback`. */
export function AbilityIcon(props: { icon: string | null; fallback: IconName }): JSX.Element {
  return <PackIcon pack={useHud().feed.pack} {...props} />;
}

export function Coin(): JSX.Element {
  return <span class="coin" role="img" aria-label={t('hud.credits')} />;
}

export function Price({ amount, short }: { amount: number; short?: boolean }): JSX.Element {
  return (
    <span class={`price ${short ? 'short' : ''}`}>
      <Coin />
      {amount}
    </span>
  );
}

export function Meter({ fraction, class: kind }: { fraction: number; class: string }): JSX.Element {
  return <span class={`meter ${kind}`} style={{ '--share': clamp(fraction) }} />;
}

/** A radial shade over its parent, with the seconds left, while a cooldown runs. */
export function Cooldown({ wait }: { wait: Wait }): JSX.Element | null {
  if (wait.seconds === 0) return null;
  return (
    <span class="cooldown outlined" style={{ '--share': wait.fraction }}>
      {wait.seconds}
    </span>
  );
}
