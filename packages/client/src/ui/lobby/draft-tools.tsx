import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { RunDialog } from '../expedition/run-dialog.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { AudienceSetup } from '../moderation/audience-setup.tsx';
import { Invite } from '../widgets/invite.tsx';
import { NameField } from '../widgets/name-field.tsx';
import { AccessToggles } from '../widgets/seat-list.tsx';

/** The boons take the room of the lobby's hero and invitation, so a draft has those in dialogs. */
export function DraftTools({ session, onHero }: { session: MatchSession; onHero?: () => void }): JSX.Element {
  const [open, setOpen] = useState<'invite' | 'boons' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div class="button-row draft-tools">
      <Button icon="link" onClick={() => setOpen('invite')}>
        {t('draft.invite')}
      </Button>
      {onHero && (
        <Button icon="shield" onClick={onHero}>
          {t('draft.hero')}
        </Button>
      )}
      <Button icon="gift" onClick={() => setOpen('boons')}>
        {t('draft.boons')}
      </Button>
      {open === 'boons' && <RunDialog feed={session} onClose={close} />}
      {open === 'invite' && (
        <Dialog title={t('invite.title')} onClose={close}>
          <Invite session={session} />
          <NameField />
          <AccessToggles session={session} />
          <AudienceSetup session={session} />
        </Dialog>
      )}
    </div>
  );
}
