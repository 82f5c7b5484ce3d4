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

/** Listens until `signal` aborts. Returns a getter for the combo reader, which is replaced when settings change. */
export function listenToKeyboard(controller: Controller, panels: Panels, signal: AbortSignal): () => ComboReader {
  const combos = computed(() => powerCombos(controller, 'keyboard'));
  const { caster, inputState } = controller;

  /** Returns false if the key is not bound to anything. */
  function press({ code, repeat, timeStamp }: KeyboardEvent): boolean {
    const command = COMMANDS.find((candidate) => keyOf(commandSlot(candidate)) === code);
    if (repeat && !(command && REPEATING.includes(command))) return command !== undefined;
    if (code === 'Escape') {
      if (!controller.cancel()) panels.menu();
      return true;
    }
    if (controller.isPlayer) {
      if (!repeat && combos.value.press(code, timeStamp)) return true;
      const classes = controller.orders.predicted.roster.slice(0, CLASS_KEY_COUNT);
      const unitClass = classes.find((_, index) => keyOf(classSlot(index)) === code);
      if (unitClass) controller.chooseClass(unitClass);
      if (unitClass) return true;
    }
    if (command) runCommand(command, controller, panels);
    return command !== undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || pressesButton(event) || isDialogOpen()) return;
    recordKeyLabel(event);
    if (!press(event)) return;
    event.preventDefault();
    // A game key blurs the focused button, so that the next Space goes to the map and not to that button.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
  }

  function onKeyUp({ code, timeStamp }: KeyboardEvent): void {
    combos.value.release(code, timeStamp);
    const tool = inputState.tool.value;
    if (code === keyOf(commandSlot('confirm')) && tool.kind === 'aim') caster.release(tool.power);
  }

  function onBlur({ timeStamp }: Event): void {
    combos.value.releaseAll(timeStamp);
    caster.release();
  }

  void loadKeyboardLayout();
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
  addEventListener('blur', onBlur, { signal });
  document.addEventListener('visibilitychange', onBlur, { signal });
  return () => combos.value;
}
