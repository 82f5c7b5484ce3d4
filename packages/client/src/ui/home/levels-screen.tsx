import type { Level } from '@holdline/shared/content/level';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchCurrentPack } from '../../net/api.ts';
import { chosenDifficulty, chosenMode } from '../../storage/choices.ts';
import { bestOf } from '../../storage/progress.ts';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Pending, useLoaded } from '../kit/loading.tsx';
import { Stars } from '../kit/stars.tsx';
import { Page } from '../layout/page.tsx';
import { nextLevel, openLobby, playAlone } from '../session/start-match.ts';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { describeRules, DifficultyChoice, ModeChoice } from '../widgets/match-choices.tsx';
import { NextHero } from './next-hero.tsx';
import { useOwnMatchSync } from './own-matches.tsx';

function Best({ level }: { level: Level }): JSX.Element | null {
  const mode = chosenMode.value;
  if (mode === 'practice') return null;
  const best = bestOf(level.name, mode, chosenDifficulty.value);
  if (mode === 'campaign') return <Stars count={best} />;
  return <span class="tag">{best ? t('levels.bestWave', { wave: best }) : t('levels.noBest')}</span>;
}

function LevelDialog({ pack, number, onClose }: { pack: Pack; number: number; onClose: () => void }): JSX.Element {
  const level = levelOf(pack, number);
  const options = { level: number, mode: chosenMode.value, difficulty: chosenDifficulty.value };
  return (
    <Dialog title={packText(level.name)} onClose={onClose}>
      <LevelPicture pack={pack} level={level} />
      <div class="row">
        <strong class="grow">
          {describeRules(options)}
          {options.mode === 'campaign' && ` · ${t('levels.waves', { count: level.waves.length })}`}
        </strong>
        <Best level={level} />
      </div>
      <p>{packText(level.description)}</p>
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
    </Dialog>
  );
}

function LevelList({ pack }: { pack: Pack }): JSX.Element {
  const [opened, setOpened] = useState<number | null>(null);
  const suggested = chosenMode.value === 'campaign' ? nextLevel(pack) : null;
  return (
    <>
      <ol class="level-list">
        {pack.levels.map((level, index) => (
          <li key={index}>
            <button type="button" class="level-card" onClick={() => setOpened(index + 1)}>
              <LevelPicture pack={pack} level={level} />
              <span class="level-number">{index + 1}</span>
              <span class="row">
                <strong class="grow clip">{packText(level.name)}</strong>
                <Best level={level} />
              </span>
              {suggested === index + 1 && <span class="tag gold level-next">{t('levels.next')}</span>}
            </button>
          </li>
        ))}
      </ol>
      {opened !== null && <LevelDialog pack={pack} number={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

export function LevelsScreen(): JSX.Element {
  useOwnMatchSync();
  const pack = useLoaded(fetchCurrentPack);
  return (
    <Page title={t('levels.title')}>
      <div class="panel stack">
        <div class="level-choices">
          <ModeChoice value={chosenMode.value} onChange={(mode) => (chosenMode.value = mode)} />
          <p class="hint">{t(`levels.about.${chosenMode.value}`)}</p>
          <DifficultyChoice value={chosenDifficulty.value} onChange={(value) => (chosenDifficulty.value = value)} />
        </div>
        {pack.value ? <LevelList pack={pack.value} /> : <Pending {...pack} />}
      </div>
    </Page>
  );
}
