import { levelOf } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LiveSession } from '../../net/session.ts';
import { formatDelay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { CodexDialog } from '../codex/codex.tsx';
import { HelpDialog } from '../dialogs/help-dialog.tsx';
import { SettingsDialog } from '../dialogs/settings-dialog.tsx';
import { RunDialog } from '../expedition/run-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { pauseIfAlone } from '../session/pause-if-alone.ts';
import { Invite } from '../widgets/invite.tsx';
import { PeopleButton } from '../widgets/people-view.tsx';
import { TakeSeatButton } from '../widgets/seat-list.tsx';

interface Props {
  session: LiveSession;
  onClose: () => void;
}

function LeaveDialog({ session, onClose, onWatch }: Props & { onWatch: () => void }): JSX.Element {
  const isSaved = session.saving.value;
  const { delay } = session.state;
  return (
    <Dialog title={t('menu.leave')} onClose={onClose}>
      <p>{t(isSaved ? 'menu.leave.about' : 'menu.leave.unsaved')}</p>
      <Button tone="gold" icon="leave" onClick={() => go(HOME)}>
        {t('menu.leave.keep')}
      </Button>
      <Button icon="eye" onClick={() => void toastIfRefused(session.request('leaveSeat')).then(onWatch)}>
        {t('menu.leave.watch')}
      </Button>
      {delay > 0 && <p class="hint">{t('menu.leave.delayed', { time: formatDelay(delay) })}</p>}
    </Dialog>
  );
}

/** `onChooseHero` is given while a latecomer can still choose. */
export function MatchMenu({ session, onChooseHero, onClose }: Props & { onChooseHero?: () => void }): JSX.Element {
  useEffect(() => pauseIfAlone(session), [session]);
  const [open, setOpen] = useState<'run' | 'invite' | 'settings' | 'help' | 'codex' | 'leave' | null>(null);
  const back = (): void => setOpen(null);
  const seated = session.seat.value !== null;
  return (
    <Dialog class="match-menu" title={t('menu.title')} onClose={onClose}>
      <Button big tone="gold" icon="play" onClick={onClose}>
        {t('menu.resume')}
      </Button>
      {!seated && <TakeSeatButton session={session} onTaken={onClose} />}
      {onChooseHero && (
        <Button tone="green" icon="shield" onClick={onChooseHero}>
          {t('hero.choose')}
        </Button>
      )}
      {session.state.stage > 0 && (
        <Button icon="gift" onClick={() => setOpen('run')}>
          {t('draft.party')}
        </Button>
      )}
      <Button icon="link" onClick={() => setOpen('invite')}>
        {t('invite.title')}
      </Button>
      <PeopleButton />
      <Button icon="settings" onClick={() => setOpen('settings')}>
        {t('settings.title')}
      </Button>
      <Button icon="help" onClick={() => setOpen('help')}>
        {t('help.title')}
      </Button>
      <Button icon="book" onClick={() => setOpen('codex')}>
        {t('home.codex')}
      </Button>
      <Button tone="red" icon="leave" onClick={() => (seated ? setOpen('leave') : go(HOME))}>
        {t('menu.leave')}
      </Button>

      {open === 'run' && <RunDialog feed={session} onClose={back} />}
      {open === 'invite' && (
        <Dialog title={t('invite.title')} onClose={back}>
          <Invite session={session} />
        </Dialog>
      )}
      {open === 'settings' && <SettingsDialog pack={session.pack} level={session.state.level} onClose={back} />}
      {open === 'help' && <HelpDialog pack={session.pack} isWatching={!seated} onClose={back} />}
      {open === 'codex' && (
        <CodexDialog pack={session.pack} level={levelOf(session.pack, session.state.level)} onClose={back} />
      )}
      {open === 'leave' && <LeaveDialog session={session} onClose={back} onWatch={onClose} />}
    </Dialog>
  );
}
