import { levelOf } from '@holdline/shared/content/pack';
import { MODES } from '@holdline/shared/protocol/constants';
import type { Payload } from '@holdline/shared/protocol/requests';
import { hasExpeditions, STAGE_COUNT } from '@holdline/shared/rules/expedition';
import { enemiesOf } from '@holdline/shared/rules/waves';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../net/feed.ts';
import { LEVEL_MODES } from '../../storage/choices.ts';
import { packText, t } from '../../strings/t.ts';
import { mapPictureOf } from '../campaign/campaign.ts';
import { LevelBest } from '../campaign/level-best.tsx';
import { LevelChoice } from '../campaign/level-choice.tsx';
import { EnemyRow, LevelChallenge } from '../campaign/level-facts.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Choice } from '../kit/fields.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { describeRules, DifficultyChoice, ModeChoice } from '../widgets/match-choices.tsx';
import { runTitle } from '../widgets/run-labels.ts';
import { isHost } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';
import { PackSetup } from './pack-setup.tsx';

function configure(session: MatchSession, change: Payload<'configure'>): void {
  void toastIfRefused(session.request('configure', change));
}

function AllLevelsDialog({ session, onClose }: { session: MatchSession; onClose: () => void }): JSX.Element {
  const { pack } = session;
  const { level, mode, difficulty } = useMatchState(session);
  return (
    <Dialog class={`all-levels ${mapPictureOf(pack) ? 'with-map' : ''}`} title={t('lobby.allLevels')} onClose={onClose}>
      <LevelChoice
        {...{ pack, mode, difficulty }}
        marked={{ number: level, label: t('lobby.chosenLevel') }}
        onChoose={(chosen) => {
          configure(session, { level: chosen });
          onClose();
        }}
      />
    </Dialog>
  );
}

/** Only the host can change these, not in a tournament, and in an expedition only before its first stage. */
function RuleSetup({ session }: { session: MatchSession }): JSX.Element {
  const { mode, difficulty, daily, stage, tournament } = useMatchState(session);
  const isRun = mode === 'expedition';
  if (!isHost(session) || stage > 1 || tournament) {
    return (
      <div class="well">
        <strong>
          {isRun ? `${runTitle({ daily })} · ${t(`difficulty.${difficulty}`)}` : describeRules({ mode, difficulty })}
        </strong>
        <p class="hint">{isRun ? t('run.about', { count: STAGE_COUNT }) : t(`levels.about.${mode}`)}</p>
      </div>
    );
  }
  return (
    <>
      <ModeChoice
        modes={hasExpeditions(session.pack) ? MODES : LEVEL_MODES}
        value={mode}
        onChange={(chosen) => configure(session, { mode: chosen })}
      />
      {isRun && (
        <Choice
          label={t('run.kind')}
          value={daily !== ''}
          options={[
            { value: false, label: t('run.fresh') },
            { value: true, label: t('run.daily') },
          ]}
          onChange={(chosen) => configure(session, { daily: chosen })}
        />
      )}
      <DifficultyChoice value={difficulty} onChange={(chosen) => configure(session, { difficulty: chosen })} />
    </>
  );
}

/** The lobby's level, mode and difficulty. */
export function LevelSetup({ session }: { session: MatchSession }): JSX.Element {
  const state = useMatchState(session);
  const { mode, difficulty, tournament, stage } = state;
  // Until a new pack has arrived, the old one is shown, and it may have no such level.
  const number = session.isLoadingPack.value ? 1 : state.level;
  const [browsing, setBrowsing] = useState(false);
  const { pack } = session;
  const level = levelOf(pack, number);
  const count = pack.levels.length;
  const mayChoose = isHost(session) && !tournament && count > 1 && mode !== 'expedition';
  const step = (by: number): void => configure(session, { level: ((number - 1 + by + count) % count) + 1 });

  return (
    <>
      {stage <= 1 && <PackSetup session={session} />}
      <div class="lobby-picture">
        <LevelPicture key={pack.hash} pack={pack} level={level} />
        {mode !== 'expedition' && <span class="level-number">{number}</span>}
        {mode === 'campaign' && <LevelBest {...{ pack, level, mode, difficulty }} />}
        {mayChoose && (
          <Button class="lobby-all-levels" icon="map" onClick={() => setBrowsing(true)}>
            {t('lobby.allLevels')}
          </Button>
        )}
      </div>
      <div class="row">
        {mayChoose && <IconButton repeats icon="back" label={t('lobby.previousLevel')} onClick={() => step(-1)} />}
        <h3 class="grow lobby-level-name" aria-live="polite">
          {packText(level.name)}
        </h3>
        {mayChoose && <IconButton repeats icon="next" label={t('result.nextLevel')} onClick={() => step(1)} />}
      </div>
      <p class="hint lobby-description">{packText(level.description)}</p>
      {mode === 'campaign' && <LevelChallenge {...{ pack, level, difficulty }} />}
      {mode === 'expedition' && <EnemyRow enemies={enemiesOf(pack, level)} />}
      <RuleSetup session={session} />
      {browsing && mayChoose && <AllLevelsDialog session={session} onClose={() => setBrowsing(false)} />}
    </>
  );
}
