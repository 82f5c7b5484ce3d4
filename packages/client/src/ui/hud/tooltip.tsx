import { distanceBetween } from '@holdline/shared/rules/geometry';
import { signal } from '@preact/signals';
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import { clientPoint, DRAG_SLOP_PX } from '../../input/pointer.ts';
import { consumePress } from '../../input/press-guard.ts';
import { t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { openDialogs } from '../kit/open-dialogs.ts';
import { useHud } from './hud-context.ts';
import { fit, place } from './tooltip-layout.ts';

type TooltipProps = Pick<
  HTMLAttributes<HTMLElement>,
  'onPointerMove' | 'onPointerEnter' | 'onPointerUp' | 'onPointerLeave' | 'onFocus' | 'onBlur'
>;

const HOVER_MS = 250;
/** On a touch screen a tooltip is a long press. */
const LONG_PRESS_MS = 450;
/** Long enough for the mouse to cross from an anchor to its tooltip. */
const CROSSING_MS = 300;

interface TooltipState {
  anchor: Element;
  content: () => ComponentChildren;
}

const shown = signal<TooltipState | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
/** Whether the tooltip is taller than the screen, and so must stay for long enough to be scrolled. */
let scrolls = false;
let finger = { x: 0, y: 0, downMs: 0 };

function showAfter(delayMs: number, next: TooltipState): void {
  clearTimeout(timer);
  timer = setTimeout(() => (shown.value = next), delayMs);
}

function hide(): void {
  clearTimeout(timer);
  shown.value = null;
}

function leave({ pointerType }: PointerEvent): void {
  if (!shown.value || !scrolls) return hide();
  clearTimeout(timer);
  if (pointerType !== 'touch') timer = setTimeout(hide, CROSSING_MS);
}

function hideOnPressOutside({ target }: PointerEvent): void {
  if (scrolls && shown.value && !(target instanceof Element && target.closest('.tooltip'))) shown.value = null;
}

/** The props that give an element a tooltip, for a pointer, a long press and the keyboard's focus. */
export function tooltipProps(content: () => ComponentChildren): TooltipProps {
  return {
    // This uses move and not enter, so that a button appearing under a still mouse shows no tooltip.
    onPointerMove(event) {
      if (event.pointerType !== 'touch') showAfter(HOVER_MS, { anchor: event.currentTarget, content });
      // A finger that drags a card sends no leave event, so the distance is checked.
      else if (distanceBetween(finger, clientPoint(event)) > DRAG_SLOP_PX) hide();
    },
    onPointerEnter(event) {
      if (event.pointerType !== 'touch') return;
      finger = { ...clientPoint(event), downMs: event.timeStamp };
      showAfter(LONG_PRESS_MS, { anchor: event.currentTarget, content });
    },
    // Event timestamps are compared, because on a busy page the timer may fire before a quick tap's `pointerup`.
    onPointerUp({ pointerType, timeStamp }) {
      if (pointerType === 'touch' && timeStamp - finger.downMs >= LONG_PRESS_MS) consumePress();
    },
    onFocus({ currentTarget: anchor }) {
      if (anchor.matches(':focus-visible')) shown.value = { anchor, content };
    },
    onPointerLeave: leave,
    onBlur: hide,
  };
}

export function Tooltip(): JSX.Element | null {
  const { refresh } = useHud();
  const box = useRef<HTMLDivElement>(null);
  const current = device.value === 'gamepad' || openDialogs.value.length > 0 ? null : shown.value;
  // A removed anchor sends no leave event, so it is polled.
  useLayoutEffect(() => refresh.subscribe(() => shown.value?.anchor.isConnected === false && hide()), [refresh]);
  useLayoutEffect(() => {
    addEventListener('pointerdown', hideOnPressOutside);
    return () => removeEventListener('pointerdown', hideOnPressOutside);
  }, []);
  useLayoutEffect(() => {
    if (!current || !box.current) return;
    scrolls = fit(box.current);
    place(box.current, current.anchor.getBoundingClientRect());
  });
  return (
    current && (
      <div
        ref={box}
        class="tooltip"
        role="tooltip"
        onPointerEnter={() => clearTimeout(timer)}
        onPointerLeave={leave}
        // Keeps the focus on the anchor, whose blur would hide the tooltip.
        onMouseDown={(event) => event.preventDefault()}
      >
        {current.content()}
        <IconButton class="tooltip-close" tone="quiet" icon="close" label={t('common.close')} onClick={hide} />
      </div>
    )
  );
}
