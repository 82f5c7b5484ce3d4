import type { Messages } from '@holdline/shared/protocol/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { Button } from '../kit/button.tsx';
import './moderation.css';
import { MuteToggle } from './person-actions.tsx';
import { ReportDialog, useTakesReports } from './report-dialog.tsx';
import { speakerOf } from './subjects.ts';

interface Props {
  session: MatchSession;
  line: Messages['chat'];
  onDone: () => void;
}

/** A chat line, and what the viewer can do about the person who said it. */
export function Speaker({ session, line, onDone }: Props): JSX.Element {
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
