import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { playMusic } from '../../audio/audio.ts';
import { t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { go } from '../navigation/router.ts';
import { HOME } from '../navigation/routes.ts';
import { CornerButtons } from './corner-buttons.tsx';

/** The title picture and music, behind every screen except the battle. */
export function MenuBackground({ dimmed, children }: { dimmed?: boolean; children: ComponentChildren }): JSX.Element {
  useEffect(() => playMusic('title'), []);
  return (
    <div class={`scenery ${dimmed ? 'dimmed' : ''}`}>
      <img class="scenery-picture" src="art/title.svg" alt="" />
      <div class="scenery-content">{children}</div>
    </div>
  );
}

interface PageProps {
  title: string;
  /** By default the back button leads home. */
  back?: { label: string; onClick: () => void };
  class?: string;
  children: ComponentChildren;
}

export function Page({ title, back, class: extra = '', children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // Focusing the heading announces the screen and resets the Tab order. A later effect could interrupt typing.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <MenuBackground dimmed>
      <div class={`page ${extra}`}>
        <div class="page-bar">
          <Button class="page-back" icon="back" onClick={back?.onClick ?? (() => go(HOME))}>
            <span>{back?.label ?? t('common.home')}</span>
          </Button>
          <h1 ref={heading} class="outlined" tabIndex={-1}>
            {title}
          </h1>
          <CornerButtons />
        </div>
        {children}
      </div>
    </MenuBackground>
  );
}
