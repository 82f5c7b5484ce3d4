import { lookup } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { ComboHint } from '../../input/combo-reader.ts';
import type { Command } from '../../input/commands.ts';
import { keyLabel } from '../../input/key-labels.ts';
import { packText, t } from '../../strings/t.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { formatNumber } from './numbers.ts';
import { Meter } from './parts.tsx';

function Hint({ hint: { id, steps, step, timeLeft, held } }: { hint: ComboHint }): JSX.Element {
  const power = lookup(useHud().feed.pack.powers, id);
  return (
    <div class="plate message combo-hint" data-combo={id}>
      {held !== null && <span class="ring" style={{ '--share': held }} />}
      <b>{power ? packText(power.name) : t(`command.${id as Command}`)}</b>
      {steps.map(({ input }, index) => (
        <kbd key={index} class={index < step ? 'done' : index === step ? 'due' : ''}>
          {keyLabel(input)}
        </kbd>
      ))}
      {timeLeft !== null && <Meter class="golden" fraction={timeLeft} />}
    </div>
  );
}

function Charge(): JSX.Element | null {
  const { inputState, caster } = useHud().controller;
  const fraction = useMatchSelector(() => caster.chargeFraction());
  const power = inputState.charge.value?.power;
  if (!power || fraction === null) return null;
  return (
    <div class="plate message combo-hint charging">
      <span class="ring" style={{ '--share': fraction }} />
      <b>
        {packText(power.name)} ×{formatNumber(Math.round((1 + (power.chargeFactor - 1) * fraction) * 10) / 10)}
      </b>
      {t('power.release')}
    </div>
  );
}

/** The next key of each combo under way, the time left for it, and any hold or charge. */
export function ComboProgress(): JSX.Element {
  const hints = useHud().hints.value;
  const stepsMade = Math.max(0, ...hints.map(({ step }) => step));
  useEffect(() => void (stepsMade > 0 && playSound('combo_step')), [stepsMade]);
  return (
    <>
      <Charge />
      {hints.map((hint) => (
        <Hint key={hint.id} hint={hint} />
      ))}
    </>
  );
}
