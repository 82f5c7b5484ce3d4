import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chatLogOf } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { LoadingIndicator } from '../kit/loading.tsx';
import { toast, toastIfRefused } from '../kit/toasts.tsx';
import { AccessToggles, isHost, SeatRows } from '../widgets/seat-list.tsx';
import './moderation.css';
import { PersonActions } from './person-actions.tsx';
import { ReportDialog, useTakesReports } from './report-dialog.tsx';
import { SpectatorList } from './spectator-list.tsx';
import { earlierSpeakers, playerOf, spectatorOf, type Subject } from './subjects.ts';
import { useSpectators } from './use-spectators.ts';

interface Props {
  session: MatchSession;
}

function KickedNote({ session, count }: Props & { count: number }): JSX.Element {
  async function lift(): Promise<void> {
    if ((await toastIfRefused(session.request('liftKicks'))).ok) toast(tm('people.lifted'), 'good');
  }
  return (
    <div class="well row">
      <span class="grow">{tm('people.kicked', { count })}</span>
      <Button onClick={() => void lift()}>{tm('people.lift')}</Button>
    </div>
  );
}

/** What `People` draws from the state. It is redrawn only when this changes, because its list can be long. */
function summaryOf(session: MatchSession): string {
  void session.revision.value;
  const { players, kicked, phase } = session.state;
  const seats = [...players.values()].map(({ name, vacant }) => [name, vacant]);
  return JSON.stringify([seats, kicked, phase, isHost(session)]);
}

/** Everybody in the match, and what the viewer can do about each. */
export function People({ session }: Props): JSX.Element {
  void useComputed(() => summaryOf(session)).value;
  const { players, kicked, phase } = session.state;
  const [audience, dropSpectator] = useSpectators(session);
  const [reporting, setReporting] = useState<Subject | null>(null);
  const onReport = useTakesReports() ? setReporting : undefined;

  const log = chatLogOf(session);
  const lastLines = [...log.speakers.value.values()].filter((line) => !log.isOwn(line));
  const seated = [...players.values()].filter(({ vacant }) => !vacant).map((player) => playerOf(player, lastLines));
  const spectators = audience?.spectators.map(spectatorOf) ?? [];
  const earlier = audience ? earlierSpeakers(lastLines, [...seated, ...spectators]) : [];
  const isSeated = session.seat.value !== null;
  const inBattle = phase === 'running' || phase === 'paused';

  return (
    <>
      <SeatRows
        session={session}
        takenOnly={!inBattle}
        actions={(player) => (
          <PersonActions
            session={session}
            subject={playerOf(player, lastLines)}
            isHeard={isSeated}
            onReport={onReport}
          />
        )}
      />
      {inBattle && <AccessToggles session={session} />}
      {kicked > 0 && isHost(session) && <KickedNote session={session} count={kicked} />}
      {audience ? (
        <SpectatorList
          session={session}
          spectators={spectators}
          you={audience.you}
          onReport={onReport}
          onRemoved={isHost(session) ? dropSpectator : undefined}
        />
      ) : (
        <LoadingIndicator />
      )}
      {earlier.length > 0 && (
        <>
          <h3 class="list-title">{tm('people.earlier')}</h3>
          <ul class="list person-list" aria-label={tm('people.earlier')}>
            {earlier.map((subject) => (
              <li key={subject.sender} class="person">
                <Icon name="chat" />
                <bdi class="clip grow">{subject.name}</bdi>
                <PersonActions session={session} subject={subject} isHeard onReport={onReport} />
              </li>
            ))}
          </ul>
        </>
      )}
      {reporting && (
        <ReportDialog
          session={session}
          subject={reporting}
          isHeard={lastLines.some(({ sender }) => sender === reporting.sender)}
          onClose={() => setReporting(null)}
        />
      )}
    </>
  );
}
