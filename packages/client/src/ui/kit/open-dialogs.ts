import { signal } from '@preact/signals';

export interface OpenDialog {
  element: HTMLDialogElement;
  /** Called by the browser's Back button. Absent if the dialog can be closed only by its own buttons. */
  close?: () => void;
}

/** In the order that they were opened, so the last is on top. */
export const openDialogs = signal<readonly OpenDialog[]>([]);

function list(dialogs: OpenDialog[]): void {
  // The attribute is set now and not in a render, because a dialog must be visible before it gets the focus back.
  for (const dialog of dialogs) dialog.element.toggleAttribute('data-beneath', dialog !== dialogs.at(-1));
  openDialogs.value = dialogs;
}

/** Opens a dialog over any others. Returns a function that closes it. */
export function showDialog(dialog: OpenDialog): () => void {
  dialog.element.showModal();
  list([...openDialogs.peek(), dialog]);
  return () => {
    list(openDialogs.peek().filter((other) => other !== dialog));
    dialog.element.close();
  };
}
