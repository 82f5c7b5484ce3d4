import { wholeCredits } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { figure, lastWave } from './figures.ts';
import { useLive } from './hud-context.ts';
import { Coin } from './parts.tsx';
import { tip } from './tooltip.tsx';

function Purse(): JSX.Element | null {
  const purse = useLive((forecast) => {
    const { player, feed } = forecast;
    return (
      player &&
      feed.state.mode !== 'practice' && { credits: wholeCredits(forecast.credits()), income: figure(player.income) }
    );
  });
  if (!purse) return null;
  return (
    <p class="gauge" {...tip(() => t('hud.creditsTip', { income: purse.income }))}>
      <Coin />
      <b class="own-credits">{purse.credits}</b>
      <small>{t('hud.income', { income: purse.income })}</small>
    </p>
  );
}

export function StatusBar(): JSX.Element {
  const { homeHp, homeHpMax, wave, waves } = useLive((forecast) => {
    const { homeHp, homeHpMax, wave } = forecast.feed.state;
    return { homeHp, homeHpMax, wave, waves: lastWave(forecast) ?? '∞' };
  });
  return (
    <div class="plate status-bar">
      {/* The key makes it a new element on each loss, which plays its flinch again. */}
      <p key={homeHp} class={`gauge keep ${homeHp < homeHpMax ? 'hurt' : ''}`} {...tip(() => t('hud.keepTip'))}>
        <Icon name="heart" label={t('hud.keep')} />
        <b class="keep-hp">{homeHp}</b>
        <small>/{homeHpMax}</small>
      </p>
      <Purse />
      <p class="gauge" {...tip(() => t('hud.waveTip', { wave, waves }))}>
        <Icon name="flag" label={t('hud.wave')} />
        <b class="wave-number">{wave}</b>
        <small>/{waves}</small>
      </p>
    </div>
  );
}
