import { signal } from '@preact/signals';

export interface OpenDialog {
  element: HTMLDialogElement;
  /** What Back does. Absent if the dialog can be left only by one of its own buttons. */
  close?: () => void;
}

/** In the order that they were opened, so the last is on top. */
export const openDialogs = signal<readonly OpenDialog[]>([]);

function list(dialogs: OpenDialog[]): void {
  // Not left to a render: a dialog must be showing again by the time that the browser gives it the focus back.
  for (const dialog of dialogs) dialog.element.toggleAttribute('data-beneath', dialog !== dialogs.at(-1));
  openDialogs.value = dialogs;
}

/** Opens it over any others. Returns the function that closes it. */
export function showDialog(dialog: OpenDialog): () => void {
  dialog.element.showModal();
  list([...openDialogs.peek(), dialog]);
  return () => {
    list(openDialogs.peek().filter((other) => other !== dialog));
    dialog.element.close();
  };
}
