import { wholeCredits } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { formatDelay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { formatNumber, lastWave } from './numbers.ts';
import { Coin } from './parts.tsx';
import { tooltipProps } from './tooltip.tsx';

function CreditsGauge(): JSX.Element | null {
  const purse = useMatchSelector((predicted) => {
    const { player, feed } = predicted;
    return (
      player &&
      feed.state.mode !== 'practice' && {
        credits: wholeCredits(predicted.credits()),
        income: formatNumber(Math.round(player.income * 10) / 10),
      }
    );
  });
  if (!purse) return null;
  return (
    <p class="gauge" {...tooltipProps(() => t('hud.creditsTip', { income: purse.income }))}>
      <Coin />
      <b class="own-credits">{purse.credits}</b>
      <small>{t('hud.income', { income: purse.income })}</small>
    </p>
  );
}

/** Only a live match's spectators are kept behind. */
function DelayBadge(): JSX.Element | null {
  const { session } = useHud();
  const seconds = useMatchSelector(({ feed }) => feed.state.delay);
  if (seconds === 0 || session?.seat.value !== null) return null;
  const time = formatDelay(seconds);
  return (
    <p class="gauge tag gold delay-badge" {...tooltipProps(() => t('watch.behindTip', { time }))}>
      <Icon name="clock" />
      {t('watch.behind', { time })}
    </p>
  );
}

export function StatusBar(): JSX.Element {
  const { homeHp, homeHpMax, wave, waves } = useMatchSelector((predicted) => {
    const { homeHp, homeHpMax, wave } = predicted.feed.state;
    return { homeHp, homeHpMax, wave, waves: lastWave(predicted) ?? '∞' };
  });
  return (
    <div class="plate status-bar">
      {/* The key makes it a new element on each loss, which plays its flinch again. */}
      <p
        key={homeHp}
        class={`gauge keep ${homeHp < homeHpMax ? 'hurt' : ''}`}
        {...tooltipProps(() => t('hud.keepTip'))}
      >
        <Icon name="heart" label={t('hud.keep')} />
        <b class="keep-hp">{homeHp}</b>
        <small>/{homeHpMax}</small>
      </p>
      <CreditsGauge />
      <p class="gauge" {...tooltipProps(() => t('hud.waveTip', { wave, waves }))}>
        <Icon name="flag" label={t('hud.wave')} />
        <b class="wave-number">{wave}</b>
        <small>/{waves}</small>
      </p>
      <DelayBadge />
    </div>
  );
}
