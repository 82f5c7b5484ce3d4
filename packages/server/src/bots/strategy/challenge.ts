import { rosterOf } from '@holdline/shared/rules/placement';
import type { Turn } from '../api/turn.ts';
import type { Style } from './style.ts';

/** The style for this turn, with the limits that keep the level's challenge within reach if it plays for that. */
export function styleFor({ pack, level, challengeCount }: Turn<object>, style: Style): Style {
  if (!style.challenge || !level.challenge) return style;
  const { count, classes, atLeast = 0, atMost = Infinity } = level.challenge;
  if (challengeCount < atLeast && (count === 'upgrades' || count === 'promotions'))
    return { ...style, upgrades: 'first' };
  if (challengeCount < atMost) return style;
  if (count === 'powers') return { ...style, powers: false };
  if (count === 'upgrades' || count === 'promotions') return { ...style, upgrades: 'never' };
  if (count !== 'placed') return style;
  const allowed = style.classes ?? rosterOf(pack, level).map(({ id }) => id);
  return { ...style, classes: allowed.filter((id) => classes?.includes(id) === false) };
}

/** Calls the next wave when the field is clear, if the challenge asks for haste. */
export function callWave({ level, challengeCount, enemies, wave, request }: Turn<object>): void {
  const { count, atLeast = 0 } = level.challenge ?? {};
  const isWanted = count === 'seconds' || (count === 'early_waves' && challengeCount < atLeast);
  if (isWanted && enemies.length === 0 && wave < level.waves.length) void request('vote', { topic: 'wave' });
}
