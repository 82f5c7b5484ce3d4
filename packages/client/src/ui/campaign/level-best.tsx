import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { JSX } from 'preact';
import { packIdOf } from '../../net/api.ts';
import { bestOf, hasMetChallenge, KEEP_STARS } from '../../storage/progress.ts';
import { t } from '../../strings/t.ts';
import { Stars } from '../kit/stars.tsx';

/** Progress is kept separately for each of these. */
export interface Rules {
  mode: Mode;
  difficulty: Difficulty;
}

export function starTally(pack: Pack, levels: Level[], difficulty: Difficulty): { count: number; most: number } {
  const packId = packIdOf(pack);
  const tally = { count: 0, most: 0 };
  for (const { name, challenge } of levels) {
    tally.count +=
      bestOf(name, 'campaign', difficulty, packId) + (challenge && hasMetChallenge(name, difficulty, packId) ? 1 : 0);
    tally.most += KEEP_STARS + (challenge ? 1 : 0);
  }
  return tally;
}

/** The player's stars on a level, or their best wave. `brief` is for a pin. */
export function LevelBest(props: Rules & { pack: Pack; level: Level; brief?: boolean }): JSX.Element | null {
  const { pack, level, mode, difficulty, brief } = props;
  if (mode !== 'campaign' && mode !== 'endless') return null;
  const packId = packIdOf(pack);
  const best = bestOf(level.name, mode, difficulty, packId);
  if (mode === 'campaign')
    return <Stars count={best} challenge={level.challenge && hasMetChallenge(level.name, difficulty, packId)} />;
  if (brief) return best ? <span class="tag">{t('common.wave', { wave: best })}</span> : null;
  return <span class="tag">{best ? t('levels.bestWave', { wave: best }) : t('levels.noBest')}</span>;
}
