import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { IconButton } from './button.tsx';
import { openDialogs, showDialog } from './open-dialogs.ts';
import { ToastList } from './toasts.tsx';

interface DialogProps {
  title: string;
  /** Without this, the dialog can be closed only by its own buttons. */
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. The browser traps the focus, and gives it back afterwards. */
export function Dialog({ title, onClose, class: extra = '', children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  const isOnTop = useComputed(() => openDialogs.value.at(-1)?.element === dialog.current).value;
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    return showDialog({ element, close: onClose && (() => latestOnClose.current?.()) });
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close a dialog on a second Escape even if `cancel` is prevented, so it is reopened.
      onClose={() => dialog.current?.showModal()}
      onPointerDown={(event) => event.target === dialog.current && onClose?.()}
    >
      <div class="panel">
        <h2 class="ribbon" id={titleId}>
          {title}
        </h2>
        <div class="dialog-body">{children}</div>
        {onClose && (
          <IconButton class="dialog-close" tone="red" icon="close" label={t('common.close')} onClick={onClose} />
        )}
      </div>
      {isOnTop && <ToastList />}
    </dialog>
  );
}
