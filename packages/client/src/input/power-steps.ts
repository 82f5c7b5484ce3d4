import type { Ability, InputStep } from '@holdline/shared/content/abilities';
import type { Pack } from '@holdline/shared/content/pack';
import { settings } from '../storage/settings.ts';
import { t } from '../strings/t.ts';
import { powerKeys, powersBeside } from './bindings.ts';
import { keyLabel } from './key-labels.ts';

export type Buttons = 'keyboard' | 'gamepad';
export type Press = Pick<InputStep, 'input' | 'hold'>;

const RELAXED_EXTRA_SECONDS = 1.5;

function packSteps(pack: Pack, power: Ability, on: Buttons): InputStep[] {
  return on === 'keyboard' ? powerKeys(pack, power) : power.gamepad;
}

/** Returns the steps that fire a power: the pack's combo with the player's keys, eased by their combo setting. */
export function powerSteps(pack: Pack, power: Ability, on: Buttons): InputStep[] {
  const steps = packSteps(pack, power, on);
  const style = settings.combos.value;
  const [first] = steps;
  if (style === 'quick' || !first) return steps;
  // Powers that share a first input need the rest of their combos to be distinguished.
  const isUnique = powersBeside(pack, power).every((other) => packSteps(pack, other, on)[0]?.input !== first.input);
  // One-key combos are for the keyboard only, because a gamepad has no spare buttons.
  if (style === 'single' && on === 'keyboard' && isUnique) return [{ input: first.input, limit: -1, hold: -1 }];
  return steps.map(({ input, limit, hold }) => ({
    input,
    limit: limit < 0 ? limit : limit + RELAXED_EXTRA_SECONDS,
    hold: isUnique ? -1 : hold,
  }));
}

export function pressLabel({ input, hold }: Press): string {
  return hold > 0 ? t('keys.hold', { key: keyLabel(input) }) : keyLabel(input);
}

/** Formats presses as "X, then Y". */
export function describePresses(presses: Press[]): string {
  return presses.map(pressLabel).join(t('keys.then'));
}
