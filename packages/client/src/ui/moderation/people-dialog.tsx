import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { Dialog } from '../kit/dialog.tsx';
import { lazy } from '../kit/loading.tsx';
import { peopleView } from '../widgets/people-view.tsx';

const People = lazy(async () => (await import('./people.tsx')).People);
const Speaker = lazy(async () => (await import('./speaker.tsx')).Speaker);

function close(): void {
  peopleView.value = null;
}

/** Shows `peopleView`. It is outside the lobby and the battle, so a report that is being typed outlasts either. */
export function PeopleDialog({ session }: { session: MatchSession }): JSX.Element | null {
  useEffect(() => close, []);
  const view = peopleView.value;
  if (!view) return null;
  return view === 'everybody' ? (
    <Dialog class="people" title={t('people.title')} onClose={close}>
      <People session={session} />
    </Dialog>
  ) : (
    <Dialog class="speaker" title={view.name || t('people.unnamed')} onClose={close}>
      <Speaker session={session} line={view} onDone={close} />
    </Dialog>
  );
}
