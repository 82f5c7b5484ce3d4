import type { OrganiserView } from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rememberTournament, type Credentials } from '../../storage/tournaments.ts';
import { tt } from '../../strings/tournament.ts';
import { Button } from '../kit/button.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { CopyLinkButton } from '../widgets/links.tsx';
import { fetchOrganiserView } from './api.ts';
import { DelayTag } from './delay-tag.tsx';
import { GameLine } from './game-line.tsx';
import { StaleNotice, UnloadedPage } from './poll-notices.tsx';
import { StandingsTable } from './standings-table.tsx';
import { StartPanel } from './start-panel.tsx';
import { TeamList } from './team-list.tsx';
import { usePolled } from './use-polled.ts';

const waitMs = (view?: OrganiserView): number => (view?.phase === 'finished' ? 5000 : 1500);

async function load(credentials: Credentials): Promise<OrganiserView> {
  const view = await fetchOrganiserView(credentials);
  rememberTournament({ ...credentials, title: view.title });
  return view;
}

/** This page may be on a projector, so it shows the seed and the undelayed figures only when asked. */
export function OrganiserScreen({ credentials }: { credentials: Credentials }): JSX.Element {
  const polled = usePolled(() => load(credentials), waitMs);
  const [showsSeed, setShowsSeed] = useState(false);
  const [showsLive, setShowsLive] = useState(false);
  const view = polled.value;
  if (!view) return <UnloadedPage polled={polled} unknown={tt('unknownKey')} />;

  const { id, key } = credentials;
  const { title, delay, seed, phase, teams } = view;
  const standings = { screen: 'tournament', id } as const;
  return (
    <Page class="tournament" title={title} back={{ label: tt('title'), onClick: () => go({ screen: 'tournament' }) }}>
      <div class="panel stack">
        <GameLine of={view}>{showsSeed && <span class="tag gold">{tt('seed', { seed })}</span>}</GameLine>
        <StaleNotice {...polled} />
        {(showsLive || (delay === 0 && phase !== 'waiting')) && <StandingsTable teams={teams} />}
        <div class="tournament-columns organiser">
          <TeamList view={view} credentials={credentials} onChanged={polled.reload} />
          <div class="stack">
            <StartPanel view={view} credentials={credentials} onStarted={polled.reload} />
            <section class="well stack">
              <h2 class="list-title">
                {tt('organiser.audience')} <DelayTag seconds={delay} />
              </h2>
              {delay > 0 && <p class="hint">{tt('organiser.live')}</p>}
              <div class="button-row">
                <Button icon="trophy" onClick={() => go(standings)}>
                  {tt('standings')}
                </Button>
                <CopyLinkButton to={standings} icon="copy" label={tt('share.copy')} />
              </div>
            </section>
            <section class="well stack">
              <h2 class="list-title">{tt('organiser.own')}</h2>
              <p class="hint">{tt('organiser.own.about')}</p>
              <CopyLinkButton to={{ ...standings, key }} icon="lock" label={tt('organiser.copyOwn')} />
              <div>
                <Toggle label={tt('organiser.showSeed')} value={showsSeed} onChange={setShowsSeed} />
                {delay > 0 && <Toggle label={tt('organiser.showLive')} value={showsLive} onChange={setShowsLive} />}
              </div>
            </section>
          </div>
        </div>
      </div>
    </Page>
  );
}
