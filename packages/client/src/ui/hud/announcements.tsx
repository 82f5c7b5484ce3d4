import { lookup } from '@holdline/shared/content/pack';
import { waveAt } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { packText, t } from '../../strings/t.ts';
import { useHud, useNewCues } from './hud-context.ts';
import { formatNumber, lastWave } from './numbers.ts';
import { Coin } from './parts.tsx';
import { newWayOf } from './wave-ways.ts';

const BANNER_MS = 2600;

interface Banner {
  kind: 'wave' | 'boss' | 'combo';
  title: string;
  detail?: string;
  /** Credits that each player got. */
  reward?: number;
}

function waveBanner(predicted: PredictedState): Banner {
  const { level } = predicted;
  const { pack, state } = predicted.feed;
  const enemies = Object.keys(waveAt(level, state.wave - 1)?.enemyTypes ?? {}).map((id) => lookup(pack.enemies, id));
  const boss = enemies.find((enemy) => enemy?.boss);
  const last = state.wave === lastWave(predicted);
  const title = last ? t('wave.final') : t('common.wave', { wave: state.wave });
  // The reward's cue comes in the same patch as its wave.
  const reward = [...state.cues.values()].findLast(({ kind, name }) => kind === 'credits' && name === 'reward');
  const banner = { title, reward: waveAt(level, state.wave - 1)?.reward ? reward?.amount : undefined };
  const isRoadNew = newWayOf(pack, level, state.wave - 1) === 'road';
  return boss
    ? { ...banner, kind: 'boss', detail: t('wave.boss', { name: packText(boss.name) }) }
    : { ...banner, kind: 'wave', detail: isRoadNew ? t('wave.roadOpens') : undefined };
}

/** Announces each new wave and team combo. Those missed during a time jump are not announced. */
export function Banners(): JSX.Element | null {
  const { feed, controller } = useHud();
  const [banner, setBanner] = useState<Banner | null>(null);
  const epoch = feed.epoch.value;

  useLayoutEffect(() => {
    setBanner(null);
    let { wave } = feed.state;

    return feed.revision.subscribe(() => {
      if (feed.epoch.value !== epoch) return;
      if (feed.state.wave > wave) setBanner(waveBanner(controller.orders.predicted));
      ({ wave } = feed.state);
    });
  }, [feed, controller, epoch]);

  useNewCues(({ kind, name }) => {
    const combo = kind === 'combo' && lookup(feed.pack.teamCombos, name);
    if (!combo) return;
    const detail = t('combo.fired', { factor: formatNumber(combo.multiplier) });
    setBanner({ kind: 'combo', title: packText(combo.name), detail });
  });

  useEffect(() => {
    const timer = setTimeout(() => setBanner(null), BANNER_MS);
    return () => clearTimeout(timer);
  }, [banner]);

  return (
    <div class="banners" role="status">
      {banner && (
        <p key={banner.title} class={`message hud-banner outlined ${banner.kind}`}>
          <b>{banner.title}</b>
          {banner.detail && <span class="banner-detail">{banner.detail}</span>}
          {banner.reward !== undefined && (
            <span class="price">
              <Coin />+{formatNumber(banner.reward)}
            </span>
          )}
        </p>
      )}
    </div>
  );
}
