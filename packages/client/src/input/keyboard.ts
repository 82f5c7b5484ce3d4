import { computed } from '@preact/signals';
import { CLASS_KEY_COUNT, classSlot, COMMANDS, commandSlot, keyOf } from './bindings.ts';
import type { ComboReader } from './combo-reader.ts';
import { runCommand, type Command, type Panels } from './commands.ts';
import type { Controller } from './controller.ts';
import { loadKeyboardLayout, recordKeyLabel } from './key-labels.ts';
import { isDialogOpen, powerCombos } from './power-combos.ts';

const REPEATING: readonly Command[] = ['up', 'down', 'left', 'right', 'zoomIn', 'zoomOut'];

function isTyping({ target, isComposing }: KeyboardEvent): boolean {
  return isComposing || (target instanceof Element && target.closest('input, textarea, select') !== null);
}

/** Whether the key activates a focused button. Only Tab leaves a button focused: a clicked one is blurred at once. */
function pressesButton({ target, code }: KeyboardEvent): boolean {
  return (code === 'Space' || code === 'Enter') && target instanceof Element && target.matches('button, a, summary');
}

/** Whether a key is the game's, and not the browser's, a field's, a button's or a dialog's. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !isTyping(event) && !pressesButton(event) && !isDialogOpen();
}

/** For a command, the two Shift keys are one. A pack's combos may tell them apart. */
export function codeOf({ code }: KeyboardEvent): string {
  return code === 'ShiftRight' ? 'ShiftLeft' : code;
}

/** Listens until `signal` aborts. Returns a getter for the combo reader, which is replaced when settings change. */
export function listenToKeyboard(controller: Controller, panels: Panels, signal: AbortSignal): () => ComboReader {
  const combos = computed(() => powerCombos(controller, 'keyboard'));
  const { caster, inputState, hero } = controller;

  /** Returns false if the key is not bound to anything. */
  function press(event: KeyboardEvent): boolean {
    const { repeat, timeStamp } = event;
    const code = codeOf(event);
    const command = COMMANDS.find((candidate) => keyOf(commandSlot(candidate)) === code);
    if (repeat && !(command && REPEATING.includes(command))) return command !== undefined;
    if (code === 'Escape') {
      if (!controller.cancel()) panels.menu();
      return true;
    }
    if (controller.isPlayer) {
      if (!repeat && combos.value.press(event.code, timeStamp)) return true;
      const classes = controller.orders.predicted.roster.slice(0, CLASS_KEY_COUNT);
      const unitClass = classes.find((_, index) => keyOf(classSlot(index)) === code);
      if (unitClass) controller.chooseClass(unitClass);
      if (unitClass) return true;
    }
    if (command) runCommand(command, controller, panels);
    return command !== undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!isForGame(event)) return;
    recordKeyLabel(event);
    // Shift may be the start of Shift+Tab, so it leaves the focus alone.
    if (!press(event) || event.key === 'Shift') return;
    event.preventDefault();
    // A game key blurs the focused button, so that the next Space goes to the map and not to that button.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
  }

  function onKeyUp(event: KeyboardEvent): void {
    const code = codeOf(event);
    combos.value.release(event.code, event.timeStamp);
    if (code === keyOf(commandSlot('sprint'))) hero.sprinter.release('key');
    if (code === keyOf(commandSlot('confirm'))) hero.sprinter.release('order');
    const tool = inputState.tool.value;
    if (code === keyOf(commandSlot('confirm')) && tool.kind === 'aim') caster.release(tool.power);
  }

  function onBlur({ timeStamp }: Event): void {
    combos.value.releaseAll(timeStamp);
    caster.release();
    hero.sprinter.release();
  }

  void loadKeyboardLayout();
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', onBlur, { signal });
  document.addEventListener('visibilitychange', onBlur, { signal });
  return () => combos.value;
}
