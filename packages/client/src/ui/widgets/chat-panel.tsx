import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chatLogOf, type ChatLog } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { toast, toastIfRefused } from '../kit/toasts.tsx';

/** A new line doesn't scroll the chat if the reader has scrolled further up than this. */
const FOLLOW_WITHIN_PX = 40;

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
      {lines.map(({ id, seat, channel, name, text }) => (
        <p key={id} class="chat-line">
          {channel === 'players' ? <SeatMark seat={seat} /> : <Icon name="eye" />} <bdi class="chat-name">{name}</bdi>{' '}
          <bdi class="chat-text">{text}</bdi>
        </p>
      ))}
    </div>
  );
}

function MuteList({ log, session }: { log: ChatLog; session: MatchSession }): JSX.Element {
  // The name is compared too, because an earlier speaker may have had the same seat.
  const own = session.state.players.get(String(session.seat.value));
  const others = [...log.speakers.value.values()].filter(({ seat, name }) => seat !== own?.seat || name !== own.name);
  return (
    <div class="chat-lines">
      {others.length === 0 && <p class="chat-note">{t('chat.nobody')}</p>}
      {others.map(({ sender, name }) => (
        <Toggle
          key={sender}
          label={t('chat.mute', { name })}
          value={log.isMuted(sender)}
          onChange={(muted) => log.setMuted(sender, muted)}
        />
      ))}
    </div>
  );
}

/** The chat of the viewer's channel, players or spectators. It fills its parent, which should be dark. */
export function ChatPanel({ session }: { session: MatchSession }): JSX.Element {
  const log = chatLogOf(session);
  const [draft, setDraft] = useState('');
  const [muting, setMuting] = useState(false);

  async function send(): Promise<void> {
    const text = draft.trim();
    if (!text) return;
    if ([...text].length > MAX_CHAT_LENGTH) return toast(t('chat.tooLong', { most: MAX_CHAT_LENGTH }), 'bad');
    setDraft('');
    setMuting(false);
    const answer = await toastIfRefused(session.request('chat', { text }));
    if (!answer.ok) setDraft((typedSince) => typedSince || text);
  }

  return (
    <div class="chat">
      {muting ? (
        <MuteList log={log} session={session} />
      ) : (
        <ChatLines log={log} watching={session.seat.value === null} />
      )}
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
        <IconButton
          tone={muting ? 'gold' : 'quiet'}
          icon="mute"
          label={t('chat.muting')}
          aria-pressed={muting}
          onClick={() => setMuting(!muting)}
        />
      </form>
    </div>
  );
}
