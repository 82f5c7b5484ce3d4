import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { formatDelay } from '../../strings/format.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { lazy } from '../kit/loading.tsx';
import { isHost } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';

const AudienceForm = lazy(async () => (await import('./audience-form.tsx')).AudienceForm);

function tag(icon: IconName, text: string, tone = ''): JSX.Element {
  return (
    <span class={`tag ${tone}`}>
      <Icon name={icon} /> {text}
    </span>
  );
}

/** Says how the match is guarded, delayed and seeded. The host also gets a button that opens those settings. */
export function AudienceSetup({ session }: { session: MatchSession }): JSX.Element | null {
  const { guarded, delay, seed, tournament } = useMatchState(session);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const mayChange = isHost(session) && !tournament;
  const isWatching = session.seat.value === null;
  // A player can tell by the invitation that the match is guarded.
  const needsLink = guarded && isWatching;
  if (!mayChange && !needsLink && !delay && !seed) return null;
  const time = formatDelay(delay);
  return (
    <div class="audience">
      {mayChange && (
        <Button tone="quiet" icon="settings" onClick={() => setOpen(true)}>
          {t('audience.title')}
        </Button>
      )}
      {delay > 0 &&
        (isWatching
          ? tag('clock', t('audience.behind', { time }), 'gold')
          : tag('clock', t('audience.delayed', { time })))}
      {needsLink && tag('lock', t('audience.byLink'))}
      {seed && tag('compass', t('audience.seeded', { seed }))}
      {open && mayChange && (
        <Dialog title={t('audience.title')} onClose={close}>
          <AudienceForm session={session} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
