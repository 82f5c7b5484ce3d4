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

/** Somebody who tabbed to a button means to press it. One that was clicked gives its focus up at once. */
function pressesButton({ target, code }: KeyboardEvent): boolean {
  return (code === 'Space' || code === 'Enter') && target instanceof Element && target.matches('button, a, summary');
}

/** Listens until `signal` aborts. Returns a way to get the reader, which a change of settings replaces. */
export function listenToKeyboard(controller: Controller, panels: Panels, signal: AbortSignal): () => ComboReader {
  const combos = computed(() => powerCombos(controller, 'keyboard'));
  const { caster, inputState } = controller;

  /** Returns false for a key that means nothing here. */
  function press({ code, repeat, timeStamp }: KeyboardEvent): boolean {
    const command = COMMANDS.find((candidate) => keyOf(commandSlot(candidate)) === code);
    if (repeat && !(command && REPEATING.includes(command))) return command !== undefined;
    if (code === 'Escape') {
      if (!controller.cancel()) panels.menu();
      return true;
    }
    if (controller.isPlayer) {
      if (!repeat && combos.value.press(code, timeStamp)) return true;
      const classes = Object.values(controller.orders.feed.pack.classes).slice(0, CLASS_KEY_COUNT);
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
    // The player has gone back to the map, so the next Space is for that, and not for a button that they tabbed to.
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
