import type { Ability } from '@holdline/shared/content/abilities';
import type { Pack } from '@holdline/shared/content/pack';
import type { Sprite } from '@holdline/shared/content/sprite';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { portraitUrl } from '../../battle/portraits.ts';
import { Icon, type IconName } from '../kit/icon.tsx';

const AIM_ICONS = { none: 'flag', point: 'target', unit: 'bolt' } as const;

interface PortraitProps {
  of: { id: string; sprite: Sprite };
  children?: ComponentChildren;
}

export function Portrait({ of, children }: PortraitProps): JSX.Element {
  const { id, sprite } = of;
  const isHero = 'reviveTime' in of;
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let wanted = true;
    void portraitUrl(sprite, id, isHero).then((painted) => wanted && setUrl(painted));
    return () => void (wanted = false);
  }, [id, sprite]);
  return (
    <span class="portrait" style={url && { backgroundImage: `url(${url})` }}>
      {children}
    </span>
  );
}

/** Shows an icon from the pack, or the built-in `fallback`. */
export function PackIcon({
  pack,
  icon,
  fallback,
}: {
  pack: Pack;
  icon: string | null;
  fallback: IconName;
}): JSX.Element {
  const sprite = pack.visuals[icon ?? ''];
  if (icon && sprite?.image) return <Portrait of={{ id: icon, sprite }} />;
  return (
    <span class="portrait">
      <Icon name={fallback} />
    </span>
  );
}

/** If the pack has no icon for a power, the fallback icon shows how it is aimed. */
export function PowerPicture({ pack, of: power }: { pack: Pack; of: Ability }): JSX.Element {
  return <PackIcon pack={pack} icon={power.icon} fallback={power.held ? 'flame' : AIM_ICONS[power.aim]} />;
}
