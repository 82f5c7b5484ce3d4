import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenDifficulty, chosenMode, LEVEL_MODES } from '../../storage/choices.ts';
import { t } from '../../strings/t.ts';
import { useOwnMatchSync } from '../home/own-matches.tsx';
import { Button } from '../kit/button.tsx';
import { Pending } from '../kit/loading.tsx';
import { Page } from '../layout/page.tsx';
import { go } from '../navigation/router.ts';
import { ChosenPackPicker } from '../packs/pack-picker.tsx';
import { nextLevel } from '../session/start-match.ts';
import { DifficultyChoice, ModeChoice } from '../widgets/match-choices.tsx';
import { useCurrentPack } from '../widgets/use-current-pack.ts';
import { mapPictureOf } from './campaign.ts';
import { LevelCard, LevelChoice } from './level-choice.tsx';
import { LevelDialog } from './level-dialog.tsx';

export function LevelsScreen(): JSX.Element {
  useOwnMatchSync();
  const loaded = useCurrentPack();
  const [opened, setOpened] = useState<number | null>(null);
  const pack = loaded.value;
  if (!pack) {
    return (
      <Page title={t('levels.title')}>
        <Pending {...loaded} />
      </Page>
    );
  }
  const rules = { mode: chosenMode.value, difficulty: chosenDifficulty.value };
  const marked = rules.mode === 'campaign' ? { number: nextLevel(pack), label: t('levels.next') } : undefined;
  const choice = { pack, ...rules, marked, onChoose: setOpened };
  const hasChallenges = rules.mode === 'campaign' && pack.levels.some(({ challenge }) => challenge);
  const hasMap = mapPictureOf(pack) !== undefined;
  return (
    <Page class={hasMap ? 'campaign-page' : ''} title={t('levels.title')}>
      <div class="panel stack">
        <div class="level-choices">
          <ChosenPackPicker />
          <ModeChoice modes={LEVEL_MODES} value={rules.mode} onChange={(mode) => (chosenMode.value = mode)} />
          <p class="hint">{t(`levels.about.${hasChallenges ? 'challenges' : rules.mode}`)}</p>
          <DifficultyChoice value={rules.difficulty} onChange={(value) => (chosenDifficulty.value = value)} />
          {hasMap && marked && <LevelCard {...choice} number={marked.number} />}
          <Button icon="book" onClick={() => go({ screen: 'codex' })}>
            <span>{t('home.codex')}</span>
          </Button>
        </div>
        <LevelChoice {...choice} />
      </div>
      {opened !== null && <LevelDialog pack={pack} number={opened} {...rules} onClose={() => setOpened(null)} />}
    </Page>
  );
}
