import type { Ability } from '@holdline/shared/content/abilities';
import type { Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { commandSlot, keyOf } from '../../input/bindings.ts';
import type { Command } from '../../input/commands.ts';
import {
  GAMEPAD_CHORDS,
  GAMEPAD_FOR_HERO,
  GAMEPAD_HOLDS,
  GAMEPAD_MODIFIER,
  GAMEPAD_TAPS,
  GAMEPAD_WHILE_PLACING,
} from '../../input/gamepad.ts';
import { device, type Device } from '../../input/input-state.ts';
import { describePresses, powerSteps, pressLabel, type Press } from '../../input/power-steps.ts';

export interface KeyLine {
  label: string;
  presses: Press[];
}

export function commandPresses(command: Command, on: Device = device.value): Press[] {
  if (on !== 'gamepad') return on === 'touch' ? [] : [{ input: keyOf(commandSlot(command)), hold: -1 }];
  const chord = GAMEPAD_CHORDS[command];
  if (chord)
    return [
      { input: GAMEPAD_MODIFIER, hold: 1 },
      { input: chord, hold: -1 },
    ];
  const held = command === 'sprint' ? GAMEPAD_TAPS.confirm : GAMEPAD_HOLDS[command];
  const input = held ?? GAMEPAD_TAPS[command] ?? GAMEPAD_WHILE_PLACING[command] ?? GAMEPAD_FOR_HERO[command];
  return input ? [{ input, hold: held ? 1 : -1 }] : [];
}

export function powerPresses(pack: Pack, power: Ability, on: Device = device.value): Press[] {
  return on === 'touch' ? [] : powerSteps(pack, power, on === 'gamepad' ? on : 'keyboard');
}

/** Returns the name of a command's key or button, for use in a prompt. */
export function keyName(command: Command): string {
  return describePresses(commandPresses(command));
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
