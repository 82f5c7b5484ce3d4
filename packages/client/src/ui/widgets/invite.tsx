import { formatCode } from '@holdline/shared/protocol/code';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { fetchInfo } from '../../net/api.ts';
import type { MatchSession } from '../../net/feed.ts';
import { isPageOnServer, pageUrl } from '../../net/urls.ts';
import { inviteFor } from '../../storage/invites.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Button, IconButton, type Tone } from '../kit/button.tsx';
import { copyText } from '../kit/copy.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { toast } from '../kit/toasts.tsx';
import { hashOf, type Route } from '../navigation/routes.ts';
import { inviteBases, isLoopback } from './invite-link.ts';
import { useMatchState } from './use-match-state.ts';

/** Null until the server has answered, so that nobody copies a `localhost` link in the meantime. */
const lanUrls = signal<string[] | null>(isPageOnServer() && isLoopback(pageUrl()) ? null : []);
const bases = computed(() => (lanUrls.value ? inviteBases(pageUrl(), lanUrls.value) : []));
/** The chosen address. A computer can be on several networks, and only the host knows which one the friends use. */
const baseIndex = signal(0);

export function useLink(to: Route): string | null {
  useLoaded(async () => void (lanUrls.value ??= (await fetchInfo()).lanUrls));
  const base = bases.value[baseIndex.value % bases.value.length];
  return base ? base + hashOf(to) : null;
}

export function CopyLinkButton(props: { to: Route; icon: IconName; label: string; tone?: Tone }): JSX.Element {
  const link = useLink(props.to);
  function copy(): void {
    if (link && copyText(link)) toast(t('invite.copied'), 'good');
    else toast(t('invite.notCopied'), 'bad');
  }
  return (
    <Button icon={props.icon} tone={props.tone} disabled={!link} onClick={copy}>
      {props.label}
    </Button>
  );
}

/** It is covered while the match's code is hidden, unless the player has `asked` for it. */
export function QrCode({ link, asked }: { link: string | null; asked?: boolean }): JSX.Element {
  const qr = useMemo(() => (link ? encode(link, { border: 2 }) : null), [link]);
  if (!qr || (settings.hideCode.value && !asked)) {
    return (
      <div class="qr covered">
        <Icon name="hidden" />
      </div>
    );
  }
  const squares = qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={t('invite.qr')}>
      <path d={squares} />
    </svg>
  );
}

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

function NextNetworkButton(): JSX.Element | null {
  if (bases.value.length < 2 || settings.hideCode.value) return null;
  return <IconButton repeats tone="quiet" icon="again" label={t('invite.network')} onClick={() => baseIndex.value++} />;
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
