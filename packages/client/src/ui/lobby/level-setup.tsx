import { levelOf } from '@holdline/shared/content/pack';
import type { Payload } from '@holdline/shared/protocol/requests';
import type { JSX } from 'preact';
import type { MatchSession } from '../../net/feed.ts';
import { bestOf } from '../../storage/progress.ts';
import { packText, t } from '../../strings/t.ts';
import { IconButton } from '../kit/button.tsx';
import { Stars } from '../kit/stars.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { LevelPicture } from '../widgets/level-picture.tsx';
import { describeRules, DifficultyChoice, ModeChoice } from '../widgets/match-choices.tsx';
import { isHost } from '../widgets/seat-list.tsx';
import { useMatchState } from '../widgets/use-match-state.ts';

/** The lobby's level, mode and difficulty. Only the host can change them. */
export function LevelSetup({ session }: { session: MatchSession }): JSX.Element {
  const state = useMatchState(session);
  const { pack } = session;
  const level = levelOf(pack, state.level);
  const count = pack.levels.length;
  const hosting = isHost(session);
  const configure = (change: Payload<'configure'>): void => void toastIfRefused(session.request('configure', change));
  const step = (by: number): void => configure({ level: ((state.level - 1 + by + count) % count) + 1 });

  return (
    <>
      <div class="lobby-picture">
        <LevelPicture pack={pack} level={level} />
        <span class="level-number">{state.level}</span>
        {state.mode === 'campaign' && <Stars count={bestOf(level.name, 'campaign', state.difficulty)} />}
      </div>
      <div class="row">
        {hosting && count > 1 && (
          <IconButton repeats icon="back" label={t('lobby.previousLevel')} onClick={() => step(-1)} />
        )}
        <h3 class="grow lobby-level-name" aria-live="polite">
          {packText(level.name)}
        </h3>
        {hosting && count > 1 && (
          <IconButton repeats icon="next" label={t('result.nextLevel')} onClick={() => step(1)} />
        )}
      </div>
      <p class="hint lobby-description">{packText(level.description)}</p>
      {hosting ? (
        <>
          <ModeChoice value={state.mode} onChange={(mode) => configure({ mode })} />
          <DifficultyChoice value={state.difficulty} onChange={(difficulty) => configure({ difficulty })} />
        </>
      ) : (
        <div class="well">
          <strong>{describeRules(state)}</strong>
          <p class="hint">{t(`levels.about.${state.mode}`)}</p>
        </div>
      )}
    </>
  );
}
