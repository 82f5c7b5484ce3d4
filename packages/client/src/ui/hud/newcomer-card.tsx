import type { JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Answers } from '../codex/answers.tsx';
import { SkillLine } from '../codex/defender-page.tsx';
import { Hotkey } from '../help/key-hints.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { openDialogs } from '../kit/open-dialogs.ts';
import { adviceOn } from './facts/answers.ts';
import { isEnemyClass } from './facts/subject.ts';
import { FigurePortrait } from './figure-portrait.tsx';
import { useHud } from './hud-context.ts';
import type { Newcomer } from './newcomers.ts';

const READING_SECONDS = { card: 16, line: 9 };

/** Dismisses a card once it has been in sight for long enough. It may wait out of sight, behind other messages. */
function useReadingTime(of: Newcomer, seconds: number): RefObject<HTMLElement> {
  const { newcomers } = useHud();
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = card.current as HTMLElement;
    let [isInSight, left] = [false, seconds];
    const observer = new IntersectionObserver(
      (entries) => (isInSight = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.5),
      {
        threshold: 0.5,
      },
    );
    observer.observe(element);
    const timer = setInterval(() => {
      const isHeld = document.hidden || openDialogs.peek().length > 0 || element.matches(':hover, :focus-within');
      if (isInSight && !isHeld && --left === 0) newcomers.dismiss(of);
    }, 1000);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [newcomers, of, seconds]);
  return card;
}

function kindOf(figure: Newcomer): 'class' | 'enemy' | 'boss' {
  return !isEnemyClass(figure) ? 'class' : figure.boss ? 'boss' : 'enemy';
}

function DismissButton({ of }: { of: Newcomer }): JSX.Element {
  const { newcomers } = useHud();
  return <IconButton tone="quiet" icon="close" label={t('newcomer.dismiss')} onClick={() => newcomers.dismiss(of)} />;
}

/** Introduces a class or an enemy in full, where a wide screen has room beside the map. */
export function NewcomerCard({ of }: { of: Newcomer }): JSX.Element {
  const { feed, controller, panels } = useHud();
  const card = useReadingTime(of, READING_SECONDS.card);
  const kind = kindOf(of);
  return (
    <section ref={card} class={`newcomer newcomer-card ${kind}`} aria-label={t(`newcomer.${kind}`)} data-new={of.id}>
      <div class="row">
        <FigurePortrait of={of} />
        <p class="grow" role="status">
          <small class="newcomer-kind">{t(`newcomer.${kind}`)}</small> <strong>{packText(of.name)}</strong>
        </p>
        <DismissButton of={of} />
      </div>
      <p>{packText(of.description)}</p>
      {isEnemyClass(of) ? (
        <Answers pack={feed.pack} enemy={of} level={controller.orders.predicted.level} brief />
      ) : (
        <SkillLine pack={feed.pack} of={of} />
      )}
      <Button icon="book" onClick={panels.codex}>
        {t('newcomer.open')} <Hotkey command="codex" />
      </Button>
    </section>
  );
}

/** The card as one of the line's messages. Pressing it opens the codex, which has the rest. */
export function NewcomerLine({ of }: { of: Newcomer }): JSX.Element {
  const { feed, panels } = useHud();
  const card = useReadingTime(of, READING_SECONDS.line);
  const kind = kindOf(of);
  return (
    <section ref={card} class={`message newcomer ${kind}`} aria-label={t(`newcomer.${kind}`)} data-new={of.id}>
      <button type="button" class="newcomer-open" onClick={panels.codex}>
        <FigurePortrait of={of} />
        <span role="status">
          <span class="clip">
            <small class="newcomer-kind">{t(`newcomer.${kind}`)}</small> <b>{packText(of.name)}</b> <Icon name="book" />
          </span>
          <small class="two-lines">{isEnemyClass(of) ? adviceOn(feed.pack, of) : packText(of.description)}</small>
        </span>
      </button>
      <DismissButton of={of} />
    </section>
  );
}
