import type { JSX } from 'preact';
import { fetchCurrentPack } from '../../net/api.ts';
import { useLoaded } from '../kit/loading.tsx';

/** The hero button, whose code is fetched after the menu has shown. If that fails, the menu works without it. */
export function NextHero(): JSX.Element | null {
  const { value } = useLoaded(() => Promise.all([fetchCurrentPack(), import('../heroes/hero-button.tsx')]));
  if (!value) return null;
  const [pack, { HeroButton }] = value;
  return <HeroButton pack={pack} />;
}
