import type { Ability } from '@holdline/shared/content/abilities';
import { required } from '@holdline/shared/content/pack';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import type { JSX } from 'preact';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { isDown } from '../../prediction/unit-options.ts';
import { packText, t } from '../../strings/t.ts';
import { Keys, powerPresses } from '../help/key-hints.tsx';
import { Icon } from '../kit/icon.tsx';
import { ScreenReaderLabel } from '../kit/screen-reader-label.tsx';
import { PowerPicture } from '../widgets/portrait.tsx';
import { PowerSheet } from './fact-sheets.tsx';
import { useHud, useMatchSelector, useTaught } from './hud-context.ts';
import { formatNumber, waitUntil } from './numbers.ts';
import { openCombos } from './open-combos.ts';
import { Cooldown, Meter } from './parts.tsx';
import { tooltipProps } from './tooltip.tsx';

export function PowerIcon({ of: power }: { of: Ability }): JSX.Element {
  return <PowerPicture pack={useHud().feed.pack} of={power} />;
}

/** The best multiplier of the open team combos that wait for this player to use this power, or 0 if none does. */
function comboFactor(predicted: PredictedState, power: Ability): number {
  const due = openCombos(predicted).filter((combo) => combo.isMine && combo.power === power.id);
  return Math.max(0, ...due.map(({ id }) => required(predicted.feed.pack.teamCombos, id).multiplier));
}

function PowerButton({ of: power }: { of: Ability }): JSX.Element {
  const { feed, controller } = useHud();
  const { inputState, caster } = controller;
  const { cost, short, wait, grounded, factor } = useMatchSelector((predicted) => ({
    grounded: isDown(caster.bodyOf(power)),
    factor: comboFactor(predicted, power),
    cost: predicted.rageCost(power),
    short: predicted.rage() < predicted.rageCost(power),
    wait: waitUntil(predicted, predicted.powerReadyTick(power), power.cooldown),
  }));
  const tool = inputState.tool.value;
  const ready = !short && !grounded && wait.seconds === 0;
  const due = ready && factor > 0;
  const note = grounded ? t('heroDock.powerDown') : due ? t('heroDock.powerCombo') : undefined;
  return (
    <button
      type="button"
      class={`power ${ready ? 'ready' : 'unready'} ${grounded ? 'grounded' : ''} ${due ? 'combo-due' : ''}`}
      aria-description={note}
      data-power={power.id}
      aria-pressed={(tool.kind === 'aim' && tool.power === power) || inputState.charge.value?.power === power}
      onClick={() => caster.choose(power)}
      {...useTaught(`power:${power.id}`)}
      {...tooltipProps(() => (
        <>
          {note && <strong>{note}</strong>}
          <PowerSheet of={power} />
        </>
      ))}
    >
      <ScreenReaderLabel as={t('power.button', { name: packText(power.name), cost })}>
        <span class="medal">
          <PowerIcon of={power} />
          <Cooldown wait={wait} />
        </span>
        <span class={`price ${short ? 'short' : ''}`}>
          <Icon name="flame" />
          {cost}
        </span>
        {due && <b class="combo-mark">×{formatNumber(factor)}</b>}
        <Keys presses={powerPresses(feed.pack, power)} />
      </ScreenReaderLabel>
    </button>
  );
}

export function RageMeter({ rage }: { rage: number }): JSX.Element {
  return (
    <p class="rage" {...tooltipProps(() => t('power.rageTip'))}>
      <Icon name="flame" label={t('power.rage')} />
      <b>{rage}</b>
      <Meter class="fiery" fraction={rage / MAX_RAGE} />
    </p>
  );
}

export function PowerDock(): JSX.Element {
  const rage = useMatchSelector((predicted) => predicted.rage());
  return (
    <section class="plate power-dock" aria-label={t('power.powers')}>
      <RageMeter rage={rage} />
      <div class="powers">
        {useHud().controller.orders.powers.value.map((power) => (
          <PowerButton key={power.id} of={power} />
        ))}
      </div>
    </section>
  );
}
