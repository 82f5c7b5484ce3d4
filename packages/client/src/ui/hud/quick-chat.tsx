import type { JSX } from 'preact';
import { chatLogOf } from '../../net/chat-log.ts';
import type { MatchSession } from '../../net/feed.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { ChatLines } from '../widgets/chat-panel.tsx';

const PHRASES = ['yes', 'no', 'help', 'credits', 'wait', 'ready', 'thanks', 'praise'] as const;

/** Preset chat phrases, for a gamepad. */
export function QuickChat({ session, onClose }: { session: MatchSession; onClose: () => void }): JSX.Element {
  function say(text: string): void {
    void toastIfRefused(session.request('chat', { text }));
    onClose();
  }
  return (
    <Dialog class="quick-chat" title={t('chat.title')} onClose={onClose}>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} onClick={() => say(t(`phrase.${phrase}`))}>
            {t(`phrase.${phrase}`)}
          </Button>
        ))}
      </div>
      <div class="plate chat">
        <ChatLines log={chatLogOf(session)} watching={session.seat.value === null} />
      </div>
    </Dialog>
  );
}
