import { required } from '@holdline/shared/content/pack';
import { waveAt } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { ScreenReaderLabel } from '../kit/screen-reader-label.tsx';
import { EnemySheet } from './fact-sheets.tsx';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { comingWave, secondsUntil } from './numbers.ts';
import { Coin } from './parts.tsx';
import { tooltipProps } from './tooltip.tsx';
import { newWayOf, takesFlightPath } from './wave-ways.ts';

/** More portraits than this would be a heap if they overlapped, so they scroll. */
const MAX_OVERLAPPING = 6;

export function NextWave({ callable }: { callable: boolean }): JSX.Element | null {
  const { feed, controller } = useHud();
  const { previewingWave } = controller.inputState;
  const next = useMatchSelector((predicted) => {
    const [index, { nextWaveTick }] = [comingWave(predicted), predicted.feed.state];
    if (index === null) return null;
    return { index, seconds: nextWaveTick >= 0 ? secondsUntil(predicted, nextWaveTick) : null };
  });
  useEffect(() => () => void (previewingWave.value = false), [previewingWave, next === null]);
  const { level } = controller.orders.predicted;
  const wave = next && waveAt(level, next.index);
  if (!next || !wave) return null;
  // Bosses come first, so that they are never scrolled out of sight.
  const kinds = Object.entries(wave.enemyTypes)
    .map(([id, count]) => ({ enemy: required(feed.pack.enemies, id), count }))
    .map((kind) => ({ ...kind, byAir: takesFlightPath(level, next.index, kind.enemy) }))
    .sort((a, b) => Number(b.enemy.boss) - Number(a.enemy.boss));
  const opensRoad = newWayOf(feed.pack, level, next.index) === 'road';
  const scrolls = kinds.length + Number(wave.reward > 0) + Number(opensRoad) > MAX_OVERLAPPING;

  return (
    <section
      class="plate next-wave"
      aria-label={t('wave.next')}
      onPointerEnter={() => (previewingWave.value = true)}
      onPointerLeave={() => (previewingWave.value = false)}
      onFocusIn={() => (previewingWave.value = true)}
      onFocusOut={() => (previewingWave.value = false)}
    >
      <p class={`next-wave-time ${(next.seconds ?? Infinity) <= 5 ? 'soon' : ''}`}>
        <small>{t('wave.next')}</small>
        {next.seconds !== null && <b>{t('hud.seconds', { seconds: next.seconds })}</b>}
      </p>
      <ul class={scrolls ? 'scrolls' : ''}>
        {opensRoad && (
          <li class="opening" {...tooltipProps(() => t('wave.warning.road'))}>
            <Icon name="warning" label={t('wave.warning.road')} />
          </li>
        )}
        {kinds.map(({ enemy, count, byAir }) => (
          <li
            key={enemy.id}
            class={enemy.boss ? 'boss' : ''}
            {...tooltipProps(() => <EnemySheet of={enemy} wave={wave} byAir={byAir} />)}
          >
            <FigurePortrait of={enemy} />
            <span class="visually-hidden">{packText(enemy.name)}</span>
            {byAir && <Icon name="wings" label={t('wave.byAir')} />}
            <b class="outlined">{count}</b>
          </li>
        ))}
        {wave.reward > 0 && (
          <li class="reward" {...tooltipProps(() => t('wave.rewardTip', { count: wave.reward }))}>
            <Coin />
            <b class="outlined">+{wave.reward}</b>
          </li>
        )}
      </ul>
      {callable && (
        <Button
          tone="gold"
          icon="sword"
          onClick={() => controller.orders.vote('wave')}
          {...tooltipProps(() => t('wave.callTip'))}
        >
          <ScreenReaderLabel as={t('wave.call')}>
            <span class="roomy">{t('wave.call')}</span>
            <Hotkey command="wave" />
          </ScreenReaderLabel>
        </Button>
      )}
    </section>
  );
}
