import type { ComponentChildren, JSX } from 'preact';
import type { Press } from '../../input/power-steps.ts';
import { t } from '../../strings/t.ts';
import { Keys } from '../help/key-hints.tsx';
import { Meter } from './parts.tsx';

interface CallProps {
  class: string;
  picture: ComponentChildren;
  title: string;
  hint?: string;
  presses?: Press[];
  seconds?: number | string;
  /** Fills the bar along its foot. */
  fraction?: number;
  /** With this, the whole call is a button. */
  onPress?: () => void;
  children?: ComponentChildren;
}

/** A message about a teammate or a hero: who, what to do about it, and how long there is. */
export function Call(props: CallProps): JSX.Element {
  const { class: kind, picture, title, hint, presses = [], seconds, fraction, onPress, children } = props;
  const content = (
    <>
      <span class="call-picture">{picture}</span>
      <span class="call-words">
        <b class="clip">{title}</b> {hint && <small class="clip">{hint}</small>}
      </span>
      <Keys presses={presses} />
      {/* A screen reader would announce each change of the count. */}
      {seconds !== undefined && (
        <b class="call-time" aria-live="off">
          {t('hud.seconds', { seconds })}
        </b>
      )}
      {fraction !== undefined && <Meter class="call-meter" fraction={fraction} />}
      {children}
    </>
  );
  const names = `plate message call ${kind}`;
  return onPress ? (
    <button type="button" class={names} onClick={onPress}>
      {content}
    </button>
  ) : (
    <div class={names}>{content}</div>
  );
}
