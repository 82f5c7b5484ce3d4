import type { JSX } from 'preact';
import { ownTournament } from '../../storage/tournaments.ts';
import { tt } from '../../strings/tournament.ts';
import { NoticePage } from '../layout/notice-page.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import type { TournamentRoute } from '../navigation/routes.ts';
import { CreateForm } from './create-form.tsx';
import { OrganiserScreen } from './organiser-screen.tsx';
import { OwnList } from './own-list.tsx';
import { StandingsScreen } from './standings-screen.tsx';
import './tournament.css';
import './standings.css';

export function TournamentScreen({ route: { id, organiser } }: { route: TournamentRoute }): JSX.Element {
  if (!id) {
    return (
      <Page class="tournament" title={tt('title')}>
        <OwnList />
        <CreateForm />
      </Page>
    );
  }
  if (!organiser) return <StandingsScreen key={id} id={id} />;
  const own = ownTournament(id);
  if (own) return <OrganiserScreen key={own.key} credentials={own} />;
  const recovery = { icon: 'trophy', label: tt('standings'), run: () => go({ screen: 'tournament', id }) } as const;
  return <NoticePage title={tt('one')} icon="lock" text={tt('noKey')} recovery={recovery} />;
}
