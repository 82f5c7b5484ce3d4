import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { tt } from '../../strings/tournament.ts';
import { LoadingIndicator } from '../kit/loading.tsx';
import { NoticePage } from '../layout/notice-page.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import type { TournamentRoute } from '../navigation/routes.ts';
import { CreateForm } from './create-form.tsx';
import { OrganiserScreen } from './organiser-screen.tsx';
import { OwnList } from './own-list.tsx';
import { ownTournament, rememberTournament } from './own-tournaments.ts';
import { StandingsScreen } from './standings-screen.tsx';
import './tournament.css';
import './standings.css';

export function TournamentScreen({ route: { id, key, organiser } }: { route: TournamentRoute }): JSX.Element {
  // The key moves from the address bar, where an audience could read it, into the browser's storage.
  useLayoutEffect(() => {
    if (!id || !key) return;
    rememberTournament({ id, key, title: '' });
    go({ screen: 'tournament', id, organiser: true }, { replace: true });
  }, [id, key]);

  if (!id) {
    return (
      <Page class="tournament" title={tt('title')}>
        <OwnList />
        <CreateForm />
      </Page>
    );
  }
  if (key) return <LoadingIndicator />;
  if (!organiser) return <StandingsScreen key={id} id={id} />;
  const own = ownTournament(id);
  if (own) return <OrganiserScreen key={own.key} credentials={own} />;
  const recovery = { icon: 'trophy', label: tt('standings'), run: () => go({ screen: 'tournament', id }) } as const;
  return <NoticePage title={tt('one')} icon="lock" text={tt('noKey')} recovery={recovery} />;
}
