import type { Ability, InputStep } from '@holdline/shared/content/abilities';
import type { JSX } from 'preact';
import { commandSlot, keyOf, powerKeys } from '../../input/bindings.ts';
import type { Command } from '../../input/commands.ts';
import { PAD_HOLDS, PAD_TAPS, PAD_WHILE_PLACING } from '../../input/gamepad.ts';
import { device, type Device } from '../../input/intent.ts';
import { keyLabel } from '../../input/key-labels.ts';
import { t } from '../../strings/t.ts';

export type Press = Pick<InputStep, 'input' | 'hold'>;

export function commandPresses(command: Command, on: Device = device.value): Press[] {
  if (on !== 'gamepad') return on === 'mouse' ? [{ input: keyOf(commandSlot(command)), hold: -1 }] : [];
  const held = PAD_HOLDS[command];
  const input = held ?? PAD_TAPS[command] ?? PAD_WHILE_PLACING[command];
  return input ? [{ input, hold: held ? 1 : -1 }] : [];
}

export function powerPresses(power: Ability, on: Device = device.value): Press[] {
  return { mouse: powerKeys(power), gamepad: power.gamepad, touch: [] }[on];
}

export function pressLabel({ input, hold }: Press): string {
  return hold > 0 ? t('keys.hold', { key: keyLabel(input) }) : keyLabel(input);
}

/** For a sentence: "X then Y". */
export function pressesInWords(presses: Press[]): string {
  return presses.map(pressLabel).join(t('keys.then'));
}

export function Keys({ presses }: { presses: Press[] }): JSX.Element {
  return (
    <span class="keys">
      {presses.map((press, index) => (
        <kbd key={index}>{pressLabel(press)}</kbd>
      ))}
    </span>
  );
}

/** The key or button for a command on the device in use, if it has one. */
export function Hotkey({ command }: { command: Command }): JSX.Element {
  return <Keys presses={commandPresses(command)} />;
}
