import type { Turn } from '../api/turn.ts';
import type { Findings } from '../trials/findings.ts';
import { studyOf } from '../trials/study.ts';
import { withoutTeammates } from './blindness.ts';
import { leadHero } from './hero/lead-hero.ts';
import { usePowers } from './powers.ts';
import { buy } from './purchases.ts';
import { turnNumber } from './sample.ts';
import { useSkill } from './skills.ts';
import type { Style } from './style.ts';

export function playTurn(seen: Turn<object>, style: Style, findings: Findings): void {
  const turn = style.teamwork === false ? withoutTeammates(seen) : seen;
  if (findings.isReady) buy(turn, findings, style);
  if (turn.hero && style.movesHero !== false) leadHero(turn, turn.hero);
  if (style.abilities === false) return;
  useSkill(turn);
  if (turn.enemies.length > 0) usePowers(turn, style);
}

/** The game's own bot. What it does depends only on the turn: it remembers nothing of a match, and has no randomness. */
export function standardBot(style: Style = {}): (turn: Turn<object>) => void {
  return (turn) => playTurn(turn, style, studyOf(turn.pack, turn.level).findingsAfter(turnNumber(turn) + 1));
}
