import type { Ability, InputStep } from '@holdline/shared/content/abilities';
import type { Pack } from '@holdline/shared/content/pack';
import { powersOf } from '@holdline/shared/rules/heroes';
import { stored } from '../storage/stored.ts';
import type { Command } from './commands.ts';

/** Keys are `KeyboardEvent.code` values, which name a physical key whatever the layout. */
const COMMAND_KEYS: Record<Command, string> = {
  skill: 'KeyS',
  upgrade: 'KeyU',
  retreat: 'KeyR',
  nextUnit: 'KeyD',
  rarityDown: 'KeyQ',
  rarityUp: 'KeyE',
  ping: 'KeyG',
  wave: 'KeyN',
  pause: 'KeyP',
  speed: 'KeyO',
  team: 'KeyV',
  chat: 'KeyT',
  practice: 'KeyM',
  help: 'KeyH',
  confirm: 'Space',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  zoomIn: 'Equal',
  zoomOut: 'Minus',
  // Where two commands have one key the first wins, so these can't take a key that a player has already chosen.
  promote: 'KeyW',
  priority: 'KeyA',
  details: 'KeyI',
  hero: 'Digit0',
  sprint: 'ShiftLeft',
  dash: 'KeyZ',
  pingHelp: 'KeyK',
  pingCombo: 'KeyL',
  autoSkill: 'BracketRight',
  codex: 'BracketLeft',
};
/** The key that a command has instead, if the player has given its default to something else. */
const SPARE_KEYS: Partial<Record<Command, string>> = {
  hero: 'Backquote',
  dash: 'Slash',
  pingHelp: 'Semicolon',
  pingCombo: 'Quote',
  autoSkill: 'Period',
  codex: 'Comma',
};
export const COMMANDS = Object.keys(COMMAND_KEYS) as Command[];

/** The digits 1 to 9 select the first nine classes. */
export const CLASS_KEY_COUNT = 9;

/** A rebindable action and its default key. */
export interface KeySlot {
  id: string;
  defaultKey: string;
  spareKey?: string;
}

export function commandSlot(command: Command): KeySlot {
  return { id: command, defaultKey: COMMAND_KEYS[command], spareKey: SPARE_KEYS[command] };
}

export function classSlot(index: number): KeySlot {
  return { id: `class.${index + 1}`, defaultKey: `Digit${index + 1}` };
}

/** The other powers that a player may have together with this one. */
export function powersBeside(pack: Pack, power: Ability): Ability[] {
  const kits = Object.keys(pack.heroes).map((hero) => powersOf(pack, hero));
  const together = kits.length > 0 ? kits.filter((kit) => kit.includes(power)).flat() : Object.values(pack.powers);
  return together.filter((other) => other !== power);
}

/** Different heroes' powers with the same default keys share their slots, so a player rebinds them once. */
export function powerSlots(pack: Pack, power: Ability): KeySlot[] {
  const inputsOf = ({ keys }: Ability): string => keys.map(({ input }) => input).join();
  const beside = powersBeside(pack, power);
  const { id } =
    Object.values(pack.powers).find((other) => inputsOf(other) === inputsOf(power) && !beside.includes(other)) ?? power;
  return power.keys.map(({ input }, index) => ({ id: `power.${id}.${index + 1}`, defaultKey: input }));
}

function allSlots(pack: Pack | undefined): KeySlot[] {
  return [
    ...(pack ? Object.values(pack.powers).flatMap((power) => powerSlots(pack, power)) : []),
    ...Array.from({ length: CLASS_KEY_COUNT }, (_, index) => classSlot(index)),
    ...COMMANDS.map(commandSlot),
  ];
}

/** The keys that the player chose, by slot. */
const chosenKeys = stored<Record<string, string>>(
  'keys',
  {},
  {
    accepts: (found) => Object.values(found).every((code) => typeof code === 'string'),
  },
);

export function keyOf({ id, defaultKey, spareKey }: KeySlot): string {
  const chosen = chosenKeys.value;
  return chosen[id] ?? (spareKey && Object.values(chosen).includes(defaultKey) ? spareKey : defaultKey);
}

export function powerKeys(pack: Pack, power: Ability): InputStep[] {
  const slots = powerSlots(pack, power);
  return power.keys.map((step, index) => ({ ...step, input: keyOf(slots[index] as KeySlot) }));
}

/** Whether the command's key does something else, because a combo starts with it or an earlier slot has it. */
export function isKeyTaken(
  pack: Pack,
  command: Command,
  powers: readonly Ability[] = Object.values(pack.powers),
): boolean {
  const key = keyOf(commandSlot(command));
  const firstSteps = powers.flatMap((power) => powerSlots(pack, power).slice(0, 1));
  return [...firstSteps, ...allSlots(undefined)].find((slot) => keyOf(slot) === key)?.id !== command;
}

/** Binds a key to a slot. A slot that already had the key gets this slot's old key, so none is left unbound. */
export function rebind(pack: Pack | undefined, slot: KeySlot, code: string): void {
  const displaced = allSlots(pack).filter((other) => keyOf(other) === code);
  const swapped = Object.fromEntries(displaced.map(({ id }) => [id, keyOf(slot)]));
  chosenKeys.value = { ...chosenKeys.value, ...swapped, [slot.id]: code };
}

export function resetKeys(): void {
  chosenKeys.value = {};
}
