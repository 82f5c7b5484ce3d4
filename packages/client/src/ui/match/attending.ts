import { levelOf } from '@holdline/shared/content/pack';
import { computed, effect, untracked } from '@preact/signals';
import { playSound } from '../../audio/audio.ts';
import { chatLogOf } from '../../net/chat-log.ts';
import type { LiveSession } from '../../net/session.ts';
import { t } from '../../strings/t.ts';
import { explain, toast } from '../kit/toasts.tsx';
import { recordOutcome } from '../memory/progress.ts';
import { forgetSeat, rememberSeat, type SavedSeat } from '../memory/seats.ts';
import { go, route } from '../router.ts';
import { settings } from '../settings.ts';
import { outcomeOf } from './outcome.ts';

const NOTICE_MS = 12_000;

/** Calls `react` now, and again whenever what `read` gives has changed. */
function whenChanged(read: () => unknown, react: () => void): () => void {
  return computed(read).subscribe(react);
}

export function savedSeatOf(session: LiveSession, token: string): SavedSeat {
  const { level, phase, wave } = session.state;
  return {
    code: session.code,
    token,
    levelName: levelOf(session.pack, level).name,
    wave: phase === 'lobby' ? null : wave,
    ended: outcomeOf(session) !== null,
  };
}

function keepSeatStored(session: LiveSession): () => void {
  let held = false;
  const summary = (): string => {
    void session.revision.value;
    const { level, phase, wave } = session.state;
    return [level, phase, wave, session.token.value, session.ending.value].join();
  };
  return whenChanged(summary, () => {
    const token = session.token.value;
    const ending = session.ending.value;
    const gone = ending === 'farewell.kicked' || ending === 'farewell.closed_by_admin' || ending === 'refusal.ended';
    if (held && (!token || gone)) forgetSeat(session.code);
    held = token !== null && !ending;
    if (!token || ending) return;
    rememberSeat(savedSeatOf(session, token));
    const outcome = outcomeOf(session);
    if (outcome) recordOutcome(outcome);
  });
}

/** After taking or giving up a seat, a reload must come back in the new role. */
function keepAddressTrue(session: LiveSession): () => void {
  return session.seat.subscribe((seat) => {
    const screen = seat === null ? 'watch' : 'join';
    const { code } = session;
    const current = route.value;
    if ('code' in current && current.code === code && current.screen !== screen)
      go({ screen, code }, { replace: true });
  });
}

function keepNameSent(session: LiveSession): () => void {
  let sent = settings.name.peek();
  return effect(() => {
    const name = settings.name.value;
    if (name !== sent) untracked(() => void explain(session.request('rename', { name })));
    sent = name;
  });
}

/** Everything that the page does about a match for as long as it is in it. Returns the function that stops it. */
export function attend(session: LiveSession): () => void {
  const chat = chatLogOf(session);
  const listening = new AbortController();
  document.addEventListener('visibilitychange', () => document.hidden || session.skip(), { signal: listening.signal });

  const stops = [
    () => listening.abort(),
    keepSeatStored(session),
    keepAddressTrue(session),
    keepNameSent(session),
    session.onMessage('chat', ({ sender }) => chat.muted.peek().has(sender) || playSound('chat')),
    session.onMessage('announcement', ({ text }) => toast(t('notice.announcement', { text }), 'info', NOTICE_MS)),
    session.onMessage('saving', ({ ok }) => ok && toast(t('notice.savingAgain'), 'good')),
  ];
  return () => stops.forEach((stop) => stop());
}
