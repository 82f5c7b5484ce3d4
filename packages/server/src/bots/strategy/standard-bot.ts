import { lookup } from '@holdline/shared/content/pack';
import type { Turn } from '../api/turn.ts';
import { pacedBot } from '../pace/paced-bot.ts';
import { PACE_NAMES, PACES } from '../pace/paces.ts';
import type { Findings } from '../trials/findings.ts';
import { findingsFor } from '../trials/study.ts';
import { viewFor } from './blindness.ts';
import { styleFor } from './challenge.ts';
import { CHORES } from './chores.ts';
import type { Style } from './style.ts';

/** Attends to everything at once, and judges it all at its worth. */
export function playTurn(seen: Turn<object>, style: Style, findings: Findings): void {
  const turn = viewFor(seen, style);
  const mind = { style: styleFor(turn, style), findings, autoSkills: false, taste: () => 1 };
  for (const chore of CHORES) chore(turn, mind);
}

/** The game's own bot. At the `perfect` pace it depends only on the turn: it remembers nothing, and has no randomness. */
export function standardBot(style: Style = {}): (turn: Turn<object>) => void {
  const { pace = 'perfect' } = style;
  if (pace === 'perfect') return (turn) => playTurn(turn, style, findingsFor(turn));
  const figures = typeof pace === 'string' ? lookup(PACES, pace) : { ...PACES.casual, ...pace };
  if (!figures) throw new RangeError(`There is no pace "${String(pace)}". Give one of ${PACE_NAMES.join(', ')}.`);
  return pacedBot(style, figures);
}
