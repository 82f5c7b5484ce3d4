import type { Blueprint } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { MarkedPortrait } from '../codex/marked-portrait.tsx';
import { useHud } from './hud-context.ts';

/** A class or an enemy of the match's pack. */
export function FigurePortrait(props: { of: Blueprint; level?: number }): JSX.Element {
  return <MarkedPortrait pack={useHud().feed.pack} {...props} />;
}
