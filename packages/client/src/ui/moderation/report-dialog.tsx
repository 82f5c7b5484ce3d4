import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fetchInfo } from '../../net/api.ts';
import type { MatchSession } from '../../net/feed.ts';
import { tm } from '../../strings/moderation.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { MuteToggle } from './person-actions.tsx';
import type { Subject } from './subjects.ts';

interface Props {
  session: MatchSession;
  subject: Subject;
  /** Whether the reporter reads the subject's chat, and so may want to mute them. */
  isHeard: boolean;
  onClose: (wasSent: boolean) => void;
}

export function useTakesReports(): boolean {
  return useLoaded(fetchInfo).value?.takesReports ?? false;
}

function ReportForm({ session, subject, onClose, onSent }: Props & { onSent: () => void }): JSX.Element {
  const { name, seat, sender } = subject;
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState('');
  const sending = useSignal(false);
  const problemId = useId();
  // Once a seat has emptied, a report of it could reach whoever sat down next.
  const hasLeft = useSignal(false);
  useSignalEffect(() => {
    void session.revision.value;
    if (seat !== undefined && session.state.players.get(String(seat))?.vacant !== false) hasLeft.value = true;
  });
  const isTooLong = [...text.trim()].length > MAX_CHAT_LENGTH;
  const obstacle = hasLeft.value
    ? tm('people.gone', { name })
    : isTooLong && tm('report.tooLong', { most: MAX_CHAT_LENGTH });

  async function send(): Promise<void> {
    if (sending.peek() || obstacle) return;
    sending.value = true;
    const answer = await session.request('report', { ...(sender ? { sender } : { seat }), text: text.trim() });
    if (answer.ok) return onSent();
    sending.value = false;
    const { reason } = answer;
    if (reason === 'invalid') setRefusal(tm('people.gone', { name }));
    else setRefusal(reason === 'rate_limited' ? tm('report.tooMany') : t(`reason.${reason}`));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <label class="field">
        {tm('report.reason')}
        <input
          class="input"
          autocomplete="off"
          enterKeyHint="send"
          dir="auto"
          aria-invalid={isTooLong}
          aria-describedby={problemId}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p id={problemId} class="problem" role="alert">
        {obstacle || refusal || null}
      </p>
      <p class="hint">{tm('report.about')}</p>
      <div class="button-row">
        <Button onClick={() => onClose(false)}>{t('common.cancel')}</Button>
        <Button type="submit" tone="red" icon="flag" disabled={sending.value || Boolean(obstacle)}>
          {tm('report.send')}
        </Button>
      </div>
    </form>
  );
}

function Receipt({ session, subject, isHeard, onClose }: Props): JSX.Element {
  const note = useRef<HTMLParagraphElement>(null);
  // The focus was in the form. It doesn't go to a button, which a second Enter would press.
  useLayoutEffect(() => note.current?.focus(), []);
  return (
    <>
      <p ref={note} class="well row report-sent" role="status" tabIndex={-1}>
        <Icon name="check" /> {tm('report.sent')}
      </p>
      {isHeard && <MuteToggle session={session} subject={subject} />}
      <Button tone="gold" onClick={() => onClose(true)}>
        {tm('report.done')}
      </Button>
    </>
  );
}

export function ReportDialog(props: Props): JSX.Element {
  const [isSent, setSent] = useState(false);
  return (
    <Dialog class="report" title={tm('report.title', props.subject)} onClose={() => props.onClose(isSent)}>
      {isSent ? <Receipt {...props} /> : <ReportForm {...props} onSent={() => setSent(true)} />}
    </Dialog>
  );
}
