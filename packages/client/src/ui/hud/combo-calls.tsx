import { lookup, required } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import type { PlayerState } from '@holdline/shared/state/match-state';
import type { JSX } from 'preact';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { isDown } from '../../prediction/unit-options.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { powerPresses } from '../help/key-hints.tsx';
import { PowerPicture } from '../widgets/portrait.tsx';
import { Call } from './call.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { formatNumber } from './numbers.ts';
import { hasPower } from './party-combos.ts';

interface OpenCombo {
  id: string;
  /** The power that is due. */
  power: string;
  /** Absent if the step has no limit. */
  seconds?: string;
  fraction?: number;
  opener: number;
  /** Those who can answer. */
  names: string[];
  isMine: boolean;
  /** Why the player can't answer just now. */
  lack: 'short' | 'cooling' | null;
}

/** The open team combos that somebody in the party can answer. */
export function openCombos(predicted: PredictedState): OpenCombo[] {
  const { feed } = predicted;
  const { pack, state } = feed;
  return [...state.combos.entries()].flatMap(([id, { step, seat: opener, untilTick }]) => {
    const due = lookup(pack.teamCombos, id)?.steps[step];
    if (!due) return [];
    const power = required(pack.powers, due.power);
    function canAnswer(player: PlayerState): boolean {
      const hero = predicted.entity(player.hero);
      return player.seat !== opener && hasPower(pack, player, power.id) && !(power.usesHero && hero && isDown(hero));
    }
    const able = [...state.players.values()].filter(canAnswer);
    if (able.length === 0) return [];
    const left = Math.max(toSeconds(untilTick - feed.tick()), 0);
    const cooling = predicted.powerReadyTick(power) > feed.tick();
    const short = predicted.rage() < predicted.rageCost(power);
    return {
      ...{ id, opener, power: power.id, names: able.map(playerName) },
      ...(untilTick >= 0 && { seconds: left.toFixed(1), fraction: Number((left / due.limit).toFixed(2)) }),
      isMine: able.some(({ seat }) => seat === predicted.seat),
      lack: cooling ? 'cooling' : short ? 'short' : null,
    };
  });
}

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
