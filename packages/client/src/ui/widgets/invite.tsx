import { formatCode } from '@holdline/shared/protocol/code';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { fetchInfo } from '../../net/api.ts';
import { baseUrl } from '../../net/urls.ts';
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

/** Null until the server has answered, so that nobody copies a `localhost` link in the meantime. */
const lanUrls = signal<string[] | null>(isLoopback(baseUrl()) ? null : []);
const bases = computed(() => (lanUrls.value ? inviteBases(baseUrl(), lanUrls.value) : []));
/** The chosen address. A computer can be on several networks, and only the host knows which one the friends use. */
const baseIndex = signal(0);

function useLink(to: Route): string | null {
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

function QrCode({ link }: { link: string | null }): JSX.Element {
  const qr = useMemo(() => (link ? encode(link, { border: 2 }) : null), [link]);
  if (!qr || settings.hideCode.value) {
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

export function Invite({ code }: { code: string }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const link = useLink({ screen: 'join', code });
  const hidden = settings.hideCode.value;
  return (
    <div class="invite">
      <QrCode link={link} />
      <div class="invite-code">
        <p class="grow">
          <span class="hint">{t('home.code')}</span>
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
      <div class="row">
        <p class="hint grow invite-link" data-testid="invite-link">
          {hidden ? t('invite.hidden') : link}
        </p>
        {bases.value.length > 1 && !hidden && (
          <IconButton repeats tone="quiet" icon="again" label={t('invite.network')} onClick={() => baseIndex.value++} />
        )}
      </div>
      <div class="button-row">
        <CopyLinkButton to={{ screen: 'join', code }} tone="blue" icon="copy" label={t('invite.copy')} />
        <Button icon="eye" onClick={() => setSharing(true)}>
          {t('invite.more')}
        </Button>
      </div>
      {link && isLoopback(link) && <p class="hint invite-warning">{t('invite.localOnly')}</p>}
      {sharing && <WatchLinks code={code} onClose={() => setSharing(false)} />}
    </div>
  );
}
