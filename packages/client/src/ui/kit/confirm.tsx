import type { JSX } from 'preact';
import { t } from '../../strings/t.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmProps {
  title: string;
  text: string;
  /** The label of the confirm button. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** A confirmation dialog, for an action that can't be undone. */
export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="button-row">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button tone="red" icon="leave" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
