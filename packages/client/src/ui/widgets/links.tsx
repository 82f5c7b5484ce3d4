import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { fetchInfo } from '../../net/api.ts';
import { isPageOnServer, pageUrl } from '../../net/urls.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../strings/t.ts';
import { Button, IconButton, type Tone } from '../kit/button.tsx';
import { copyText } from '../kit/copy.ts';
import type { IconName } from '../kit/icon.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { toast } from '../kit/toasts.tsx';
import { hashOf, type Route } from '../navigation/routes.ts';
import { inviteBases, isLoopback } from './invite-link.ts';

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

export function NextNetworkButton(): JSX.Element | null {
  if (bases.value.length < 2 || settings.hideCode.value) return null;
  return <IconButton repeats tone="quiet" icon="again" label={t('invite.network')} onClick={() => baseIndex.value++} />;
}
