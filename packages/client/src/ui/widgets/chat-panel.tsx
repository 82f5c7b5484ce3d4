import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import type { Messages } from '@holdline/shared/protocol/messages';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chatLogOf, type ChatLog } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { toast, toastIfRefused } from '../kit/toasts.tsx';
import { peopleView, showPeople } from './people-view.tsx';

/** A new line doesn't scroll the chat if the reader has scrolled further up than this. */
const FOLLOW_WITHIN_PX = 40;

function showSpeaker(line: Messages['chat']): void {
  // A drag that selects some of the line ends in a click too.
  if (!getSelection()?.toString()) peopleView.value = line;
}

export function ChatLines({ log, watching }: { log: ChatLog; watching: boolean }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lines = log.lines.value;
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
    log.markRead();
  }, [lines]);

  return (
    <div
      ref={list}
      class="chat-lines"
      role="log"
      aria-label={t('chat.title')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX)
      }
    >
      <p class="chat-note">{watching ? t('chat.spectators') : t('chat.players')}</p>
      {lines.map((line) => {
        // A shortcut for the pointer. The People dialog has the same actions for a keyboard or a gamepad.
        const onClick = log.isOwn(line) ? undefined : () => showSpeaker(line);
        return (
          <p key={line.id} class={`chat-line ${onClick ? 'pressable' : ''}`} onClick={onClick}>
            {line.channel === 'players' ? <SeatMark seat={line.seat} /> : <Icon name="eye" />}{' '}
            <bdi class="chat-name">{line.name}</bdi> <bdi class="chat-text">{line.text}</bdi>
          </p>
        );
      })}
    </div>
  );
}

/** The chat of the viewer's channel, players or spectators. It fills its parent, which should be dark. */
export function ChatPanel({ session }: { session: MatchSession }): JSX.Element {
  const log = chatLogOf(session);
  const [draft, setDraft] = useState('');

  async function send(): Promise<void> {
    const text = draft.trim();
    if (!text) return;
    if ([...text].length > MAX_CHAT_LENGTH) return toast(t('chat.tooLong', { most: MAX_CHAT_LENGTH }), 'bad');
    setDraft('');
    const answer = await toastIfRefused(log.send(text));
    if (!answer.ok) setDraft((typedSince) => typedSince || text);
  }

  return (
    <div class="chat">
      <ChatLines log={log} watching={session.seat.value === null} />
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          void send();
        }}
      >
        <input
          class="input"
          aria-label={t('chat.message')}
          placeholder={t('chat.placeholder')}
          autocomplete="off"
          enterKeyHint="send"
          dir="auto"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <IconButton type="submit" tone="blue" icon="send" label={t('chat.send')} />
        <IconButton tone="quiet" icon="users" label={t('people.title')} onClick={showPeople} />
      </form>
    </div>
  );
}
