import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchCurrentPack } from '../../net/api.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { HelpDialog } from '../dialogs/help-dialog.tsx';
import { SettingsDialog } from '../dialogs/settings-dialog.tsx';
import { IconButton } from '../kit/button.tsx';
import { useLoaded } from '../kit/loading.tsx';

export function CornerButtons(): JSX.Element {
  const [open, setOpen] = useState<'settings' | 'help' | null>(null);
  const close = (): void => setOpen(null);
  // The help and settings dialogs need the pack, to list its powers' and classes' keys.
  const pack = useLoaded(async () => (open ? fetchCurrentPack() : undefined), [open]).value;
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
      {open === 'help' && <HelpDialog pack={pack} onClose={close} />}
      {open === 'settings' && <SettingsDialog pack={pack} onClose={close} />}
    </div>
  );
}
