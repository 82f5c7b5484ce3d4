import { signal } from '@preact/signals';
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../../input/intent.ts';
import { useHud } from './hud-context.ts';

type TipProps = Pick<
  HTMLAttributes<HTMLElement>,
  'onPointerMove' | 'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur'
>;

const HOVER_MS = 250;
/** On a touch screen a tooltip is a long press. */
const LONG_PRESS_MS = 450;
const MARGIN_PX = 10;

interface Tip {
  anchor: Element;
  content: () => ComponentChildren;
}

const shown = signal<Tip | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

function showAfter(delayMs: number, next: Tip): void {
  clearTimeout(timer);
  timer = setTimeout(() => (shown.value = next), delayMs);
}

function hide(): void {
  clearTimeout(timer);
  shown.value = null;
}

/** The props that give an element a tooltip, for a pointer, a long press and the keyboard's focus. */
export function tip(content: () => ComponentChildren): TipProps {
  return {
    // Not on entering: a button that appears under a resting mouse wasn't asked about.
    onPointerMove: ({ currentTarget, pointerType }) =>
      pointerType !== 'touch' && showAfter(HOVER_MS, { anchor: currentTarget, content }),
    onPointerEnter: ({ currentTarget, pointerType }) =>
      pointerType === 'touch' && showAfter(LONG_PRESS_MS, { anchor: currentTarget, content }),
    onFocus({ currentTarget: anchor }) {
      if (anchor.matches(':focus-visible')) shown.value = { anchor, content };
    },
    onPointerLeave: hide,
    onBlur: hide,
  };
}

export function Tooltip(): JSX.Element | null {
  const { pulse, controller } = useHud();
  const box = useRef<HTMLDivElement>(null);
  // A finger that drags a card never leaves it, and the tooltip would cover the map.
  const dragging = device.value === 'touch' && controller.intent.tool.value.kind === 'place';
  const current = dragging || device.value === 'gamepad' ? null : shown.value;
  // An anchor that is removed sends no event.
  useLayoutEffect(() => pulse.subscribe(() => shown.value?.anchor.isConnected === false && hide()), [pulse]);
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
