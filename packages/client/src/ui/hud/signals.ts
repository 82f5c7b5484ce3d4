import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { toTicks } from '@holdline/shared/rules/time';
import type { MatchState } from '@holdline/shared/state/match-state';

/** What a player should do about a signalled attack: `clear` is for one that their hero already stands outside. */
const RESPONSES = ['dodge', 'interrupt', 'clear'] as const;

export interface Warning {
  response: (typeof RESPONSES)[number];
  /** The enemy's entity and class, and its action's id. */
  entity: number;
  enemy: string;
  action: string;
  blows: number;
  landsTick: number;
}

export function signalsOf({ enemyActions }: Pack): Ability[] {
  return Object.values(enemyActions).filter(({ signal }) => signal);
}

/** The most pressing of the enemies' signalled attacks. `hero` is where the player's own stands, if it is up. */
export function warningFor(
  pack: Pack,
  { entities }: Pick<MatchState, 'entities'>,
  signals: readonly Ability[],
  hero: Point | undefined,
): Warning | undefined {
  if (signals.length === 0) return undefined;
  const warnings: Warning[] = [];
  entities.forEach(({ id, kind, class: enemy, actions }) => {
    if (kind !== 'enemy') return;
    for (const { id: action, tag, signal, interrupt, delay } of signals) {
      const running = actions.get(tag);
      if (running?.aimX === undefined || running.aimY === undefined) continue;
      const isInside = hero && distanceBetween(hero, { x: running.aimX, y: running.aimY }) <= (signal?.radius ?? 0);
      // Lesser enemies come in numbers, and would keep the line busy.
      if (!isInside && !lookup(pack.enemies, enemy)?.boss) continue;
      if (!interrupt && !hero) continue;
      const response = interrupt ? 'interrupt' : isInside ? 'dodge' : 'clear';
      const landsTick = running.startTick + toTicks(delay);
      warnings.push({ response, entity: id, enemy, action, blows: running.blows ?? 0, landsTick });
    }
  });
  const rank = ({ response }: Warning): number => RESPONSES.indexOf(response);
  return warnings.sort((a, b) => rank(a) - rank(b) || a.landsTick - b.landsTick)[0];
}
