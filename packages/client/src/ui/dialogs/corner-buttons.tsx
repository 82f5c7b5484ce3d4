import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { settings } from '../settings.ts';
import { HelpDialog } from './help-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function CornerButtons(): JSX.Element {
  const [open, setOpen] = useState<'settings' | 'help' | null>(null);
  const close = (): void => setOpen(null);
  const muted = settings.muted.value;
  return (
    <div class="row corner-buttons">
      <IconButton
        class="corner-sound"
        icon={muted ? 'mute' : 'sound'}
        label={t('settings.muted')}
        aria-pressed={muted}
        onClick={() => (settings.muted.value = !muted)}
      />
      <IconButton icon="help" label={t('help.title')} onClick={() => setOpen('help')} />
      <IconButton icon="settings" label={t('settings.title')} onClick={() => setOpen('settings')} />
      {open === 'help' && <HelpDialog onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </div>
  );
}
