import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { useHud, useLive } from './hud-context.ts';
import { learn, learned, LESSONS, skipLessons, type Prompt } from './lessons.ts';

/** How long a lesson that asks for nothing stays up. */
const READING_MS = 8000;

type Shown = Prompt & { id: string; reading: boolean };

/** The first level's prompts. Each waits for its moment, and is remembered once it is learned. */
export function Tutorial(): JSX.Element | null {
  const { controller } = useHud();
  const { intent, orders } = controller;
  const due = useLive((forecast): Shown | null => {
    if (forecast.feed.state.phase !== 'running') return null;
    for (const { id, prompt, shownBy } of LESSONS) {
      const words = learned.value.includes(id) ? null : prompt(forecast, intent);
      if (words) return { ...words, id, reading: !shownBy };
    }
    return null;
  });
  // A lesson to read stays for its time, even if its moment passes.
  const [kept, keep] = useState<Shown | null>(null);
  const shown = kept && !learned.value.includes(kept.id) ? kept : due;
  useEffect(() => {
    if (!shown?.reading) return undefined;
    keep(shown);
    const timer = setTimeout(() => learn(shown.id), READING_MS);
    return () => clearTimeout(timer);
  }, [shown?.id]);

  useEffect(
    () =>
      orders.accepted.subscribe((order) => {
        if (order) learn(...LESSONS.filter((lesson) => lesson.shownBy?.(order, orders.forecast)).map(({ id }) => id));
      }),
    [orders],
  );

  useEffect(() => {
    const button = shown?.button ? document.querySelector(shown.button) : null;
    button?.setAttribute('data-taught', '');
    intent.hintSpot.value = shown?.spot ?? null;
    return () => {
      button?.removeAttribute('data-taught');
      intent.hintSpot.value = null;
    };
  }, [intent, shown?.button, shown?.spot, intent.selected.value]);

  if (!shown) return null;
  return (
    <section class="message lesson" aria-label={t('lesson.tip')} data-lesson={shown.id}>
      <p role="status">{shown.text}</p>
      <Button tone="quiet" onClick={skipLessons}>
        {t('lesson.skip')}
      </Button>
    </section>
  );
}
