import type { Answer } from '@holdline/shared/protocol/answers';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Icon, type IconName } from './icon.tsx';
import { openDialogs } from './open-dialogs.ts';

type Mood = 'info' | 'good' | 'bad';

const ICONS: Record<Mood, IconName> = { info: 'flag', good: 'check', bad: 'warning' };
const MAX_TOASTS = 3;

const shown = signal<{ id: number; text: string; mood: Mood }[]>([]);
let lastId = 0;
/** Each `Toasts` that is mounted. The latest shows them, so a screen can give them a place of its own. */
const places = signal<string[]>([]);

/** Shows a line for a moment. Saying the same thing again replaces it. */
export function toast(text: string, mood: Mood = 'info', durationMs = 3200): void {
  const id = ++lastId;
  shown.value = [...shown.peek().filter((other) => other.text !== text), { id, text, mood }].slice(-MAX_TOASTS);
  setTimeout(() => (shown.value = shown.peek().filter((other) => other.id !== id)), durationMs);
}

/** Says why, if a request is refused, and hands the answer on. */
export async function explain<Result extends Answer>(pending: Promise<Result>): Promise<Result> {
  const answer = await pending;
  if (!answer.ok) toast(t(`reason.${answer.reason}`), 'bad');
  return answer;
}

export function ToastList(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {shown.value.map(({ id, text, mood }) => (
        <p key={id} class={`toast ${mood}`}>
          <Icon name={ICONS[mood]} />
          {text}
        </p>
      ))}
    </div>
  );
}

/** Nothing outside an open dialog can cover it or be read aloud, so the top dialog shows the toasts itself. */
export function Toasts(): JSX.Element | null {
  const id = useId();
  useLayoutEffect(() => {
    places.value = [...places.peek(), id];
    return () => void (places.value = places.peek().filter((other) => other !== id));
  }, []);
  return openDialogs.value.length === 0 && places.value.at(-1) === id ? <ToastList /> : null;
}
