import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { completedSteps, completeSteps, skipTutorial, stepsLeft, type Prompt } from '../help/tutorial-steps.ts';
import { Button } from '../kit/button.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';

/** How long a step that needs no action stays on screen. */
const READING_MS = 8000;

type Shown = Prompt & { id: string; reading: boolean; patienceMs?: number };

/** Shows the tips that the player has yet to see. Each appears when it applies, and is stored as completed afterwards. */
export function Tutorial(): JSX.Element | null {
  const { controller } = useHud();
  const { inputState, orders } = controller;
  const due = useMatchSelector((predicted): Shown | null => {
    if (predicted.feed.state.phase !== 'running') return null;
    for (const { id, prompt, isCompletedBy, patienceMs } of stepsLeft(predicted.level)) {
      const words = prompt(predicted, inputState);
      if (words) return { ...words, id, reading: !isCompletedBy, patienceMs };
    }
    return null;
  });
  // A step that needs no action stays for its full time, even if it stops applying.
  const [kept, keep] = useState<Shown | null>(null);
  const shown = kept && !completedSteps.value.includes(kept.id) ? kept : due;
  useEffect(() => {
    if (!shown?.reading) return undefined;
    keep(shown);
    const timer = setTimeout(() => completeSteps(shown.id), READING_MS);
    return () => clearTimeout(timer);
  }, [shown?.id]);

  const shownMs = useRef<Record<string, number>>({});
  useEffect(() => {
    if (!shown?.patienceMs) return undefined;
    const { id, patienceMs } = shown;
    const [beforeMs, sinceMs] = [shownMs.current[id] ?? 0, performance.now()];
    const timer = setTimeout(() => completeSteps(id), patienceMs - beforeMs);
    return () => {
      clearTimeout(timer);
      shownMs.current[id] = beforeMs + performance.now() - sinceMs;
    };
  }, [shown?.id]);

  useLayoutEffect(
    () =>
      orders.accepted.subscribe((order) => {
        if (order)
          completeSteps(
            ...stepsLeft(orders.predicted.level)
              .filter((step) => step.isCompletedBy?.(order, orders.predicted))
              .map(({ id }) => id),
          );
      }),
    [orders],
  );

  // The marks move in the same frame as the words, so that a tip never points at the last one's button.
  useLayoutEffect(() => {
    inputState.hintButton.value = shown?.button ?? null;
    inputState.hintSpot.value = shown?.spot ?? null;
    return () => {
      inputState.hintButton.value = null;
      inputState.hintSpot.value = null;
    };
  }, [inputState, shown?.button, shown?.spot]);

  if (!shown) return null;
  return (
    <section class="message lesson" aria-label={t('tutorial.tip')} data-lesson={shown.id}>
      <p role="status">{shown.text}</p>
      <Button tone="quiet" onClick={skipTutorial}>
        {t('tutorial.skip')}
      </Button>
    </section>
  );
}
