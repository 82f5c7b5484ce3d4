import type { Answer } from '@holdline/shared/protocol/answers';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Icon, type IconName } from './icon.tsx';
import { openDialogs } from './open-dialogs.ts';

type ToastKind = 'info' | 'good' | 'bad';

const ICONS: Record<ToastKind, IconName> = { info: 'flag', good: 'check', bad: 'warning' };
const MAX_TOASTS = 3;

const shown = signal<{ id: number; text: string; kind: ToastKind }[]>([]);
let lastId = 0;
/** The ids of the mounted `Toasts`. Only the latest renders, so a screen can place the toasts in its own layout. */
const containers = signal<string[]>([]);

/** Shows a short message. It replaces any toast with the same text. */
export function toast(text: string, kind: ToastKind = 'info', durationMs = 3200): void {
  const id = ++lastId;
  shown.value = [...shown.peek().filter((other) => other.text !== text), { id, text, kind }].slice(-MAX_TOASTS);
  setTimeout(() => (shown.value = shown.peek().filter((other) => other.id !== id)), durationMs);
}

/** Shows the reason if a request is refused, and returns the answer. */
export async function toastIfRefused<Result extends Answer>(pending: Promise<Result>): Promise<Result> {
  const answer = await pending;
  if (!answer.ok) toast(t(`reason.${answer.reason}`), 'bad');
  return answer;
}

export function ToastList(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {shown.value.map(({ id, text, kind }) => (
        <p key={id} class={`toast ${kind}`}>
          <Icon name={ICONS[kind]} />
          {text}
        </p>
      ))}
    </div>
  );
}

/** Renders nothing while a dialog is open. Content outside a modal is inert, so the top dialog shows the toasts. */
export function Toasts(): JSX.Element | null {
  const id = useId();
  useLayoutEffect(() => {
    containers.value = [...containers.peek(), id];
    return () => void (containers.value = containers.peek().filter((other) => other !== id));
  }, []);
  return openDialogs.value.length === 0 && containers.value.at(-1) === id ? <ToastList /> : null;
}
