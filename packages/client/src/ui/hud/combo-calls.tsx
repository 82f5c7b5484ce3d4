import { required } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { packText, t } from '../../strings/t.ts';
import { powerPresses } from '../help/key-hints.tsx';
import { PowerPicture } from '../widgets/portrait.tsx';
import { Call } from './call.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { formatNumber } from './numbers.ts';
import { openCombos } from './open-combos.ts';

/** Asks the player for the power that each open combo needs. Pressing a call is the same as pressing that power. */
export function ComboCalls(): JSX.Element {
  const { feed, controller } = useHud();
  const { pack } = feed;
  const combos = useMatchSelector((predicted) => openCombos(predicted).filter(({ isMine }) => isMine));
  return (
    <>
      {combos
        .sort((a, b) => Number(a.lack !== null) - Number(b.lack !== null))
        .map(({ id, power: powerId, seconds, fraction, lack }) => {
          const { name, multiplier } = required(pack.teamCombos, id);
          const power = required(pack.powers, powerId);
          const combo = packText(name);
          return (
            <Call
              key={id}
              class={`combo-window yours ${lack ? '' : 'urgent'}`}
              picture={<PowerPicture pack={pack} of={power} />}
              title={lack ? packText(power.name) : t('combo.now', { power: packText(power.name) })}
              hint={lack ? t(`combo.${lack}`, { combo }) : t('combo.for', { combo, factor: formatNumber(multiplier) })}
              presses={lack ? [] : powerPresses(pack, power)}
              seconds={seconds}
              fraction={fraction}
              onPress={() => controller.caster.choose(power)}
            />
          );
        })}
    </>
  );
}

/** Tells a combo's opener, and spectators, whom it waits for. */
export function ComboWaits(): JSX.Element {
  const { pack } = useHud().feed;
  const combos = useMatchSelector((predicted) =>
    openCombos(predicted).filter(({ opener }) => predicted.seat === null || predicted.seat === opener),
  );
  return (
    <>
      {combos.map(({ id, power: powerId, seconds, fraction, names }) => {
        const power = required(pack.powers, powerId);
        return (
          <Call
            key={id}
            class="combo-window"
            picture={<PowerPicture pack={pack} of={power} />}
            title={t('combo.waiting', { names: names.join(t('fact.list')) })}
            hint={t('combo.needs', {
              power: packText(power.name),
              combo: packText(required(pack.teamCombos, id).name),
            })}
            seconds={seconds}
            fraction={fraction}
          />
        );
      })}
    </>
  );
}
