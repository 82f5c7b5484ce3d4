import type { Standings } from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ownTournament } from '../../storage/tournaments.ts';
import { tt } from '../../strings/tournament.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { keepScreenOn } from '../session/keep-screen-on.ts';
import { CopyLinkButton, useLink } from '../widgets/links.tsx';
import { QrCode } from '../widgets/qr-code.tsx';
import { fetchStandings } from './api.ts';
import { DelayTag } from './delay-tag.tsx';
import { GameLine } from './game-line.tsx';
import { StaleNotice, UnloadedPage } from './poll-notices.tsx';
import { StandingsTable } from './standings-table.tsx';
import { usePolled } from './use-polled.ts';

/** An audience may share one address, and so one limit on its calls. */
const waitMs = (standings?: Standings): number => (standings?.phase === 'finished' ? 15_000 : 3000);

function ShareDialog({ id, onClose }: { id: string; onClose: () => void }): JSX.Element {
  const to = { screen: 'tournament', id } as const;
  return (
    <Dialog class="share" title={tt('share')} onClose={onClose}>
      <QrCode link={useLink(to)} asked />
      <CopyLinkButton to={to} icon="copy" label={tt('share.copy')} />
      <p class="hint">{tt('share.about')}</p>
    </Dialog>
  );
}

export function StandingsScreen({ id }: { id: string }): JSX.Element {
  const polled = usePolled(() => fetchStandings(id), waitMs);
  const [sharing, setSharing] = useState(false);
  useEffect(keepScreenOn, []);
  const standings = polled.value;
  if (!standings) return <UnloadedPage polled={polled} unknown={tt('unknown')} />;

  const { title, delay, seed, mode, phase, teams } = standings;
  return (
    <Page class="tournament standings-page" title={title}>
      <div class="panel stack">
        <GameLine of={standings}>
          {seed !== undefined && <span class="tag">{tt('seed', { seed })}</span>}
          {phase !== 'finished' && <DelayTag seconds={delay} />}
        </GameLine>
        <StaleNotice {...polled} />
        <StandingsTable teams={teams} />
        <div class="list-row">
          <p class="hint grow">{tt(`ranking.${mode}`)}</p>
          <div class="row">
            {ownTournament(id) && (
              <Button icon="crown" onClick={() => go({ screen: 'tournament', id, organiser: true })}>
                {tt('own.organise')}
              </Button>
            )}
            <Button icon="qr" onClick={() => setSharing(true)}>
              {tt('share')}
            </Button>
          </div>
        </div>
      </div>
      {sharing && <ShareDialog id={id} onClose={() => setSharing(false)} />}
    </Page>
  );
}
