import { levelOf, type Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { packIdOf } from '../../net/api.ts';
import { packText, t } from '../../strings/t.ts';
import { NextHero } from '../home/next-hero.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { openLobby, playAlone } from '../session/start-match.ts';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { describeRules } from '../widgets/match-choices.tsx';
import { introducedBy } from './campaign.ts';
import { LevelBest, type Rules } from './level-best.tsx';
import { Introductions, LevelChallenge } from './level-facts.tsx';

interface Props extends Rules {
  pack: Pack;
  number: number;
  onClose: () => void;
}

export function LevelDialog({ pack, number, mode, difficulty, onClose }: Props): JSX.Element {
  const level = levelOf(pack, number);
  const options = { pack: packIdOf(pack), level: number, mode, difficulty };
  return (
    <Dialog class="level-dialog" title={packText(level.name)} onClose={onClose}>
      <div class="stack level-look">
        <div class="lobby-picture">
          <LevelPicture pack={pack} level={level} />
          <span class="level-number">{number}</span>
        </div>
        <Introductions figures={introducedBy(pack, number)} />
      </div>
      <div class="stack level-about">
        <div class="row">
          <strong class="grow">
            {describeRules(options)}
            {mode === 'campaign' && ` · ${t('levels.waves', { count: level.waves.length })}`}
          </strong>
          <LevelBest {...{ pack, level, mode, difficulty }} />
        </div>
        <p>{packText(level.description)}</p>
        {mode === 'campaign' && <LevelChallenge {...{ pack, level, difficulty }} />}
      </div>
      <div class="stack level-actions">
        <div class="play-row">
          <Button big tone="gold" icon="play" onClick={() => void playAlone(options)}>
            {t('levels.alone')}
          </Button>
          <NextHero />
        </div>
        <div class="button-row">
          <Button icon="users" onClick={() => void openLobby(options)}>
            {t('levels.private')}
          </Button>
          <Button icon="globe" onClick={() => void openLobby({ ...options, public: true })}>
            {t('levels.public')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
