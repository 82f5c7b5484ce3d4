import type { Point } from '@holdline/shared/content/level';
import { computed } from '@preact/signals';
import { t } from '../strings/t.ts';
import { ComboReader } from './combo-reader.ts';
import { runCommand, type Command, type Panels } from './commands.ts';
import type { Controller } from './controller.ts';
import { pollGamepads } from './pad-poller.ts';
import { isDialogOpen, powerCombos } from './power-combos.ts';
import { centreOf } from './targets.ts';

type Buttons = Partial<Record<Command, string>>;

export const GAMEPAD_TAPS: Buttons = {
  confirm: 'A',
  skill: 'X',
  upgrade: 'Y',
  ping: 'L3',
  pause: 'R3',
  wave: 'Back',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
};
/** No unit is selected while placing, so the unit commands' buttons are reused. */
export const GAMEPAD_WHILE_PLACING: Buttons = { rarityDown: 'X', rarityUp: 'Y' };
/** They are free too while the player has nothing selected, or their hero. */
export const GAMEPAD_FOR_HERO: Buttons = { dash: 'X', hero: 'Y' };
/** These are pressed while the modifier is down. */
export const GAMEPAD_CHORDS: Buttons = { pingHelp: 'L3', pingCombo: 'R3', autoSkill: 'RB', codex: 'LB' };
export const GAMEPAD_MODIFIER = 'LT';
export const GAMEPAD_HOLDS: Buttons = {
  retreat: 'B',
  speed: 'Back',
  team: 'L3',
  chat: 'R3',
  practice: 'Start',
  promote: 'Y',
  priority: 'X',
  details: 'LB',
};

const HOLD_SECONDS = 0.7;
const CURSOR_MAP_PX_PER_SECOND = 900;
const ZOOM_PER_SECOND = 4;

function commandOn(buttons: Buttons, button: string): Command | undefined {
  return (Object.keys(buttons) as Command[]).find((command) => buttons[command] === button);
}

/** Listens until `signal` aborts. Returns a getter for the readers of its combos and holds. */
export function listenToGamepad(controller: Controller, panels: Panels, signal: AbortSignal): () => ComboReader[] {
  const { inputState, caster, field, hero } = controller;
  const combos = computed(() => powerCombos(controller, 'gamepad'));
  /** Buttons that are down and will count as taps, unless they stay down long enough to be holds. */
  const undecided = new Set<string>();
  const holds = new ComboReader(
    Object.entries(GAMEPAD_HOLDS).map(([id, input]) => ({ id, steps: [{ input, limit: -1, hold: HOLD_SECONDS }] })),
    {
      fired(command) {
        undecided.clear();
        runCommand(command as Command, controller, panels);
      },
    },
  );

  const readers = (): ComboReader[] => [combos.value, holds];

  /** Whether a dialog was open at the last poll. The press that closes a dialog must not also reach the match. */
  let wasDialogOpen = false;
  let isModified = false;

  /** The buttons that mean something else for now. */
  function reassigned(): Buttons {
    if (inputState.tool.value.kind === 'place') return GAMEPAD_WHILE_PLACING;
    if (!hero.hasAttention) return {};
    return controller.units.hasSkill() ? { hero: GAMEPAD_FOR_HERO.hero } : GAMEPAD_FOR_HERO;
  }

  function tap(button: string): void {
    if (button === 'B') return void controller.cancel();
    if (button === 'Start') return panels.menu();
    if (button === 'LB' || button === 'RB') {
      return controller.isPlayer ? controller.cycleClass(button === 'LB' ? -1 : 1) : controller.selectNextUnit();
    }
    const command = commandOn(reassigned(), button) ?? commandOn(GAMEPAD_TAPS, button);
    if (command) runCommand(command, controller, panels);
  }

  /** Whether a hold command is available. If it isn't, its button acts as a tap at once. */
  function isOffered(hold: Command): boolean {
    if (!controller.isPlayer) return hold === 'chat' || hold === 'details';
    if (hold === 'retreat' || hold === 'promote' || hold === 'priority') {
      const isFree = inputState.tool.value.kind === 'select' || hero.isInHand;
      return isFree && !inputState.charge.value && controller.units.offers(hold);
    }
    return hold !== 'practice' || controller.orders.feed.state.mode === 'practice';
  }

  function press(button: string, atMs: number): void {
    if (button === GAMEPAD_MODIFIER) isModified = true;
    if (wasDialogOpen || isDialogOpen()) return;
    if (!inputState.pointer.value?.drawn) controller.pointAt(controller.cursor(), true);
    if (controller.isPlayer && combos.value.press(button, atMs)) return;
    const chord = isModified && commandOn(GAMEPAD_CHORDS, button);
    if (chord) return runCommand(chord, controller, panels);
    const hold = commandOn(GAMEPAD_HOLDS, button);
    if (!hold || !isOffered(hold)) return tap(button);
    undecided.add(button);
    holds.press(button, atMs);
  }

  function release(button: string, atMs: number): void {
    if (button === GAMEPAD_MODIFIER) isModified = false;
    if (button === GAMEPAD_TAPS.confirm) hero.sprinter.release('order');
    combos.value.release(button, atMs);
    holds.release(button, atMs);
    if (undecided.delete(button)) tap(button);
    const tool = inputState.tool.value;
    if (button === GAMEPAD_TAPS.confirm && tool.kind === 'aim') caster.release(tool.power);
  }

  function sticks(left: Point | null, right: Point | null, seconds: number): void {
    if (!(left ?? right) || isDialogOpen()) return;
    const { x, y } = controller.cursor();
    if (right) field.zoomAt(centreOf(controller.stage.value), ZOOM_PER_SECOND ** (-right.y * seconds));
    const reach = CURSOR_MAP_PX_PER_SECOND * seconds;
    controller.moveCursor({ x: x + (left?.x ?? 0) * reach, y: y + (left?.y ?? 0) * reach });
  }

  /** Holds advance on polls and not on frames. After a stall, a frame would mistake a tap for a hold. */
  function read(nowMs: number): void {
    for (const reader of readers()) reader.frame(nowMs);
    wasDialogOpen = isDialogOpen();
  }

  function onBlur({ timeStamp }: Event): void {
    undecided.clear();
    for (const reader of readers()) reader.releaseAll(timeStamp);
  }

  pollGamepads(
    { press, release, sticks, read, unknown: () => controller.orders.showError(t('error.unknownPad')) },
    signal,
  );
  addEventListener('blur', onBlur, { signal });
  return readers;
}
