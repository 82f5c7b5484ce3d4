import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import { chatLogOf } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { ChatPanel } from '../widgets/chat-panel.tsx';
import { useHud } from './hud-context.ts';

const PREVIEW_MS = 7000;

/** Shows the latest chat line briefly, so that the chat needn't stay open during a fight. */
export function ChatPreview({ session }: { session: MatchSession }): JSX.Element {
  const log = chatLogOf(session);
  const lines = log.lines.value;
  const lastId = lines.at(-1)?.id ?? 0;
  const [fadedId, setFadedId] = useState(lastId);
  useEffect(() => {
    const timer = setTimeout(() => setFadedId(lastId), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [lastId]);
  const latest = lines.filter(({ id }) => id > Math.max(fadedId, log.readUpTo.value)).slice(-1);
  return (
    <div class="chat-glance" role="status">
      {latest.map(({ id, seat, name, text }) => (
        <p key={id} class="plate message">
          <span>
            <SeatMark seat={seat} /> <bdi>{name}</bdi> <span dir="auto">{text}</span>
          </span>
        </p>
      ))}
    </div>
  );
}

export function ChatDrawer({ session }: { session: MatchSession }): JSX.Element {
  const { panels } = useHud();
  const drawer = useRef<HTMLDivElement>(null);
  // A layout effect focuses the field at once. Otherwise the first letters typed would act as hotkeys.
  useLayoutEffect(() => {
    // On a phone, focusing would open the on-screen keyboard over the messages.
    if (device.peek() !== 'touch') drawer.current?.querySelector('input')?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    panels.chat();
  }

  return (
    <div ref={drawer} class="plate chat-drawer" onKeyDown={onKeyDown}>
      <ChatPanel session={session} />
      <IconButton tone="quiet" icon="close" label={t('common.close')} onClick={panels.chat} />
    </div>
  );
}
