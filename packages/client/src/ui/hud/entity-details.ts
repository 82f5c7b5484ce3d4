import type { Priority } from '@holdline/shared/content/steps';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { isPlaced } from '../../prediction/unit-options.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import type { Figure } from './facts/subject.ts';
import { figureOf } from './figure-of.ts';
import { healthOf, type Health } from './health-bar.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { statsFor, type Stats } from './stats.tsx';

export interface EntityDetails extends Health {
  /** A promotion changes it. */
  class: string;
  level: number;
  rarity: number;
  owner: number;
  ownerName: string;
  /** It holds a spot. */
  placed: boolean;
  priority: Priority;
  stats: Stats;
}

function detailsOf(predicted: PredictedState, id: number): EntityDetails | undefined {
  const entity = predicted.entity(id);
  const figure = entity && figureOf(predicted, entity);
  if (!figure) return undefined;
  const { attackDamage: atk, defense: def, attackInterval: atkInterval, range, moveSpeed: speed, owner } = entity;
  const block = ('block' in figure && figure.block) || undefined;
  return {
    ...healthOf(entity),
    class: figure.id,
    level: predicted.unitLevel(entity),
    rarity: entity.rarity,
    owner,
    ownerName: nameInSeat(predicted.feed.state, owner),
    placed: isPlaced(entity),
    priority: predicted.priorityOf(entity),
    stats: statsFor(figure, { atk, def, atkInterval, range, speed, block }),
  };
}

/** Follows a defender or an enemy. It is undefined once that has gone. */
export function useEntityDetails(id: number): (EntityDetails & { figure: Figure }) | undefined {
  const { predicted } = useHud().controller.orders;
  const details = useMatchSelector((now) => detailsOf(now, id));
  const entity = predicted.entity(id);
  const figure = entity && figureOf(predicted, entity);
  return details && figure && { ...details, figure };
}
