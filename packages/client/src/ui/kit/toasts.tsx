import type { Answer } from '@holdline/shared/protocol/answers';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Icon, type IconName } from './icon.tsx';

type Mood = 'info' | 'good' | 'bad';

const ICONS: Record<Mood, IconName> = { info: 'flag', good: 'check', bad: 'warning' };
const MAX_TOASTS = 3;

const shown = signal<{ id: number; text: string; mood: Mood }[]>([]);
let lastId = 0;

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

export function Toasts(): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  // Whatever entered the top layer last is on top, and a toast must cover any open dialog.
  useLayoutEffect(() => {
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [shown.value]);

  return (
    <div ref={layer} class="toasts" popover="manual" role="status">
      {shown.value.map(({ id, text, mood }) => (
        <p key={id} class={`toast ${mood}`}>
          <Icon name={ICONS[mood]} />
          {text}
        </p>
      ))}
    </div>
  );
}
