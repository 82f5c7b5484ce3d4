import { lookup, required } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import type { PlayerState } from '@holdline/shared/state/match-state';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { isDown } from '../../prediction/unit-options.ts';
import { playerName } from '../../strings/player-name.ts';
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
      const isGrounded = power.usesHero && isDown(predicted.entity(player.hero));
      return player.seat !== opener && hasPower(pack, player, power.id) && !isGrounded;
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
