import type { Sprite } from '@holdline/shared/content/sprite';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { portraitUrl } from '../../battle/portraits.ts';
import { t } from '../../strings/t.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { useHud } from './hud-context.ts';
import type { Wait } from './numbers.ts';

interface PortraitProps {
  of: { id: string; sprite: Sprite };
  children?: ComponentChildren;
}

export function Portrait({ of: { id, sprite }, children }: PortraitProps): JSX.Element {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let wanted = true;
    void portraitUrl(sprite, id).then((painted) => wanted && setUrl(painted));
    return () => void (wanted = false);
  }, [id, sprite]);
  return (
    <span class="portrait" style={url && { backgroundImage: `url(${url})` }}>
      {children}
    </span>
  );
}

/** Shows a skill's or power's icon from the pack, or the built-in `fallback`. */
export function AbilityIcon({ icon, fallback }: { icon: string | null; fallback: IconName }): JSX.Element {
  const sprite = useHud().feed.pack.visuals[icon ?? ''];
  if (icon && sprite?.image) return <Portrait of={{ id: icon, sprite }} />;
  return (
    <span class="portrait">
      <Icon name={fallback} />
    </span>
  );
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
  return <span class={`meter ${kind}`} style={{ '--share': Math.min(Math.max(fraction, 0), 1) }} />;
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
