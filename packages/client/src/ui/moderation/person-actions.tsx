import type { JSX } from 'preact';
import { chatLogOf } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Toggle } from '../kit/fields.tsx';
import type { Subject } from './subjects.ts';

interface Props {
  session: MatchSession;
  subject: Subject;
}

export function MuteToggle({ session, subject: { name, sender } }: Props): JSX.Element | null {
  if (!sender) return null;
  const log = chatLogOf(session);
  return (
    <Toggle
      label={t('chat.mute', { name })}
      hint={tm('people.mute.about')}
      value={log.isMuted(sender)}
      onChange={(muted) => log.setMuted(sender, muted)}
    />
  );
}

interface ActionsProps extends Props {
  /** Whether the viewer reads this person's chat. */
  isHeard: boolean;
  /** Absent on a server that takes no reports. */
  onReport?: (subject: Subject) => void;
}

/** The buttons at the end of a person's row. */
export function PersonActions({ session, subject, isHeard, onReport }: ActionsProps): JSX.Element {
  const log = chatLogOf(session);
  const { name, sender } = subject;
  const isMuted = sender !== undefined && log.isMuted(sender);
  return (
    <>
      {isHeard && sender && (
        <IconButton
          tone={isMuted ? 'gold' : 'quiet'}
          icon={isMuted ? 'mute' : 'sound'}
          label={t('chat.mute', { name })}
          aria-pressed={isMuted}
          onClick={() => log.setMuted(sender, !isMuted)}
        />
      )}
      {onReport && (
        <IconButton tone="quiet" icon="flag" label={tm('report.title', { name })} onClick={() => onReport(subject)} />
      )}
    </>
  );
}
