import { formatCode } from '@holdline/shared/protocol/code';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { inviteFor } from '../../storage/invites.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import type { Route } from '../navigation/routes.ts';
import { isLoopback } from './invite-link.ts';
import { CopyLinkButton, NextNetworkButton, useLink } from './links.tsx';
import { QrCode } from './qr-code.tsx';
import { useMatchState } from './use-match-state.ts';

function WatchLinks({ code, onClose }: { code: string; onClose: () => void }): JSX.Element {
  const link = useLink({ screen: 'watch', code });
  return (
    <Dialog class="share" title={t('invite.more')} onClose={onClose}>
      <QrCode link={link} />
      <CopyLinkButton to={{ screen: 'watch', code }} icon="eye" label={t('invite.copyWatch')} />
      <CopyLinkButton to={{ screen: 'watch', code, clean: true }} icon="film" label={t('invite.copyClean')} />
      <p class="hint">{t('invite.clean.about')}</p>
    </Dialog>
  );
}

function MatchCode({ code, label }: { code: string; label: string }): JSX.Element {
  const hidden = settings.hideCode.value;
  return (
    <div class="invite-code">
      <p class="grow">
        <span class="hint">{label}</span>
        <strong data-testid="match-code">{hidden ? '•••-•••' : formatCode(code)}</strong>
      </p>
      <IconButton
        tone="quiet"
        icon={hidden ? 'hidden' : 'eye'}
        label={t('settings.hideCode')}
        aria-pressed={hidden}
        onClick={() => (settings.hideCode.value = !hidden)}
      />
    </div>
  );
}

/** The link that gives a seat in a guarded match. Its secret is on the screen only as a QR code, when asked for. */
function PlayerLink({ code, invite }: { code: string; invite: string }): JSX.Element {
  const [showing, setShowing] = useState(false);
  const to: Route = { screen: 'join', code, invite };
  const link = useLink(to);
  return (
    <div class="well player-link">
      <p class="hint">
        <strong>{t('invite.toPlay')}</strong> {t('invite.toPlay.about')}
      </p>
      <div class="row">
        <CopyLinkButton to={to} tone="blue" icon="lock" label={t('invite.copyPlayer')} />
        <IconButton icon="qr" label={t('invite.showPlayerQr')} onClick={() => setShowing(true)} />
      </div>
      {showing && (
        <Dialog class="share" title={t('invite.player')} onClose={() => setShowing(false)}>
          <QrCode link={link} asked />
          <p class="hint">{t('invite.playerQr.about')}</p>
        </Dialog>
      )}
    </div>
  );
}

/** The match's code and links. In a guarded match the code only watches, and those who may play get a second link. */
export function Invite({ session }: { session: MatchSession }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const { code } = session;
  const { guarded } = useMatchState(session);
  const invite = guarded && inviteFor(code);
  const to: Route = { screen: guarded ? 'watch' : 'join', code };
  const link = useLink(to);
  return (
    <div class={`invite ${invite ? 'two-links' : ''}`}>
      {invite ? <PlayerLink code={code} invite={invite} /> : <QrCode link={link} />}
      <MatchCode code={code} label={t(guarded ? 'invite.toWatch' : 'home.code')} />
      <div class="row">
        <p class="hint grow invite-link" data-testid="invite-link">
          {settings.hideCode.value ? t('invite.hidden') : link}
        </p>
        <NextNetworkButton />
      </div>
      <div class="button-row">
        {guarded ? (
          <CopyLinkButton to={to} icon="eye" label={t('invite.copyWatchShort')} />
        ) : (
          <CopyLinkButton to={to} tone="blue" icon="copy" label={t('invite.copy')} />
        )}
        <Button icon={guarded ? 'qr' : 'eye'} onClick={() => setSharing(true)}>
          {t(guarded ? 'invite.moreShort' : 'invite.more')}
        </Button>
      </div>
      {link && isLoopback(link) && <p class="hint invite-warning">{t('invite.localOnly')}</p>}
      {sharing && <WatchLinks code={code} onClose={() => setSharing(false)} />}
    </div>
  );
}
