import { levelOf } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import type { ReplayFeed } from '../../replay/replay-feed.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { CodexDialog } from '../codex/codex.tsx';
import { SettingsDialog } from '../dialogs/settings-dialog.tsx';
import { RunDialog } from '../expedition/run-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/fields.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { CopyLinkButton } from '../widgets/links.tsx';

interface Props {
  code: string;
  feed: ReplayFeed;
  onSkip: () => void;
  onClose: () => void;
}

export function ReplayMenu({ code, feed, onSkip, onClose }: Props): JSX.Element {
  const [open, setOpen] = useState<'settings' | 'codex' | 'run' | null>(null);
  const back = (): void => setOpen(null);
  const { pack, state } = feed;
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
      <Button icon="settings" onClick={() => setOpen('settings')}>
        {t('settings.title')}
      </Button>
      <Button icon="book" onClick={() => setOpen('codex')}>
        {t('home.codex')}
      </Button>
      {state.stage > 0 && (
        <Button icon="gift" onClick={() => setOpen('run')}>
          {t('draft.party')}
        </Button>
      )}
      <CopyLinkButton to={{ screen: 'replay', code }} icon="link" label={t('result.copyReplay')} />
      <Button icon="home" onClick={() => go(HOME)}>
        {t('common.home')}
      </Button>
      <p class="hint">{t('replay.hint')}</p>
      {device.value !== 'touch' && (
        <p class="hint">{t(device.value === 'gamepad' ? 'replay.padHint' : 'replay.keyHint')}</p>
      )}
      {open === 'settings' && <SettingsDialog pack={pack} onClose={back} />}
      {open === 'codex' && <CodexDialog pack={pack} level={levelOf(pack, state.level)} onClose={back} />}
      {open === 'run' && <RunDialog feed={feed} onClose={back} />}
    </Dialog>
  );
}
