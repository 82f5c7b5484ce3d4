import type { JSX } from 'preact';
import { useLoaded } from '../kit/loading.tsx';
import { useCurrentPack } from '../widgets/use-current-pack.ts';

/** The hero button, whose code is fetched after the menu has shown. If that fails, the menu works without it. */
export function NextHero(): JSX.Element | null {
  const pack = useCurrentPack().value;
  const code = useLoaded(() => import('../heroes/hero-button.tsx')).value;
  return pack && code ? <code.HeroButton pack={pack} /> : null;
}
