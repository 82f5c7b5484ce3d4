import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import type { ReplayFeed } from '../../replay/replay-feed.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { SettingsDialog } from '../dialogs/settings-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/fields.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { CopyLinkButton } from '../widgets/invite.tsx';

interface Props {
  code: string;
  feed: ReplayFeed;
  onSkip: () => void;
  onClose: () => void;
}

export function ReplayMenu({ code, feed, onSkip, onClose }: Props): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <Dialog class="match-menu replay-menu" title={t('replay.title')} onClose={onClose}>
      <Button tone="gold" icon="play" onClick={onClose}>
        {t('replay.resume')}
      </Button>
      <Button icon="next" disabled={feed.atEnd} onClick={onSkip}>
        {t('replay.skip')}
      </Button>
      <div class="well">
        <Toggle
          label={t('settings.muted')}
          value={settings.muted.value}
          onChange={(muted) => (settings.muted.value = muted)}
        />
      </div>
      <Button icon="settings" onClick={() => setSettingsOpen(true)}>
        {t('settings.title')}
      </Button>
      <CopyLinkButton to={{ screen: 'replay', code }} icon="link" label={t('result.copyReplay')} />
      <Button icon="home" onClick={() => go(HOME)}>
        {t('common.home')}
      </Button>
      <p class="hint">{t('replay.hint')}</p>
      {device.value !== 'touch' && (
        <p class="hint">{t(device.value === 'gamepad' ? 'replay.padHint' : 'replay.keyHint')}</p>
      )}
      {settingsOpen && <SettingsDialog pack={feed.pack} onClose={() => setSettingsOpen(false)} />}
    </Dialog>
  );
}
