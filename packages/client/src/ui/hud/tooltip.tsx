import { signal } from '@preact/signals';
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../../input/input-state.ts';
import { clientPoint, DRAG_SLOP_PX } from '../../input/pointer.ts';
import { consumePress } from '../../input/press-guard.ts';
import { distanceBetween } from '../../input/targets.ts';
import { useHud } from './hud-context.ts';

type TooltipProps = Pick<
  HTMLAttributes<HTMLElement>,
  'onPointerMove' | 'onPointerEnter' | 'onPointerUp' | 'onPointerLeave' | 'onFocus' | 'onBlur'
>;

const HOVER_MS = 250;
/** On a touch screen a tooltip is a long press. */
const LONG_PRESS_MS = 450;
const MARGIN_PX = 10;

interface TooltipState {
  anchor: Element;
  content: () => ComponentChildren;
}

const shown = signal<TooltipState | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
let finger = { x: 0, y: 0, downMs: 0 };

function showAfter(delayMs: number, next: TooltipState): void {
  clearTimeout(timer);
  timer = setTimeout(() => (shown.value = next), delayMs);
}

function hide(): void {
  clearTimeout(timer);
  shown.value = null;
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
    onPointerLeave: hide,
    onBlur: hide,
  };
}

export function Tooltip(): JSX.Element | null {
  const { refresh } = useHud();
  const box = useRef<HTMLDivElement>(null);
  const current = device.value === 'gamepad' ? null : shown.value;
  // A removed anchor sends no leave event, so it is polled.
  useLayoutEffect(() => refresh.subscribe(() => shown.value?.anchor.isConnected === false && hide()), [refresh]);
  useLayoutEffect(() => {
    if (!current || !box.current) return;
    const anchor = current.anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const above = anchor.top - height - MARGIN_PX;
    const left = anchor.left + (anchor.width - width) / 2;
    style.left = `${Math.max(Math.min(left, innerWidth - width - MARGIN_PX), MARGIN_PX)}px`;
    style.top = `${above >= 0 ? above : Math.min(anchor.bottom + MARGIN_PX, innerHeight - height)}px`;
  });
  return (
    current && (
      <div ref={box} class="tooltip" role="tooltip">
        {current.content()}
      </div>
    )
  );
}
