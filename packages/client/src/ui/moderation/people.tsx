import type { Messages } from '@holdline/shared/protocol/messages';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchInfo } from '../../net/api.ts';
import { chatLogOf } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { LoadingIndicator, useLoaded } from '../kit/loading.tsx';
import { toast, toastIfRefused } from '../kit/toasts.tsx';
import { AccessToggles, isHost, SeatRows } from '../widgets/seat-list.tsx';
import './moderation.css';
import { MuteToggle, PersonActions } from './person-actions.tsx';
import { ReportDialog } from './report-dialog.tsx';
import { SpectatorList } from './spectator-list.tsx';
import { earlierSpeakers, playerOf, speakerOf, spectatorOf, type Subject } from './subjects.ts';
import { useSpectators } from './use-spectators.ts';

interface Props {
  session: MatchSession;
}

function useTakesReports(): boolean {
  return useLoaded(fetchInfo).value?.takesReports ?? false;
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

/** A chat line, and what the viewer can do about the person who said it. */
export function Speaker({
  session,
  line,
  onDone,
}: Props & { line: Messages['chat']; onDone: () => void }): JSX.Element {
  const [reporting, setReporting] = useState(false);
  const takesReports = useTakesReports();
  const subject = speakerOf(line);
  return (
    <>
      <p class="well quoted-line" dir="auto">
        {line.text}
      </p>
      <MuteToggle session={session} subject={subject} />
      {takesReports && (
        <Button icon="flag" onClick={() => setReporting(true)}>
          <span class="clip">{tm('report.title', subject)}</span>
        </Button>
      )}
      {reporting && (
        <ReportDialog
          session={session}
          subject={subject}
          isHeard
          onClose={(wasSent) => (wasSent ? onDone() : setReporting(false))}
        />
      )}
    </>
  );
}
