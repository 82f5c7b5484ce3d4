import type { Boon } from '@holdline/shared/content/boon';
import type { Challenge } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { packText, t } from '../../strings/t.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { toast } from '../kit/toasts.tsx';
import { standingOf, type Standing } from './challenge-standing.ts';
import { Sheet } from './fact-sheets.tsx';
import { challengeAmount, challengeText } from './facts/challenge.ts';
import { describeBoon } from './facts/facts.ts';
import { useHud, useMatchSelector } from './hud-context.ts';
import { AbilityIcon } from './parts.tsx';
import { partyBoons } from './party-boons.ts';

// What a battle is about, beyond holding the keep: a campaign level's challenge, or an expedition's twist and boons.

const MAX_BOON_ICONS = 4;

function useChallenge(): Challenge | undefined {
  const { controller } = useHud();
  const isCampaign = useMatchSelector(({ feed }) => feed.state.mode === 'campaign');
  return isCampaign ? controller.orders.predicted.level.challenge : undefined;
}

function useProgress(challenge: Challenge): { standing: Standing; score: string } {
  return useMatchSelector(({ feed: { state } }) => {
    const count = challenge.count === 'seconds' ? Math.floor(toSeconds(state.tick)) : state.challengeCount;
    const standing = standingOf(challenge, count);
    const bound = (standing === 'open' ? challenge.atLeast : (challenge.atMost ?? challenge.atLeast)) ?? 0;
    const score = bound > 0 ? `${challengeAmount(challenge, count)}/${challengeAmount(challenge, bound)}` : '';
    return { standing, score };
  });
}

function useBoons(): Boon[] {
  const { pack, state } = useHud().feed;
  useMatchSelector(() => partyBoons(pack, state).length);
  return partyBoons(pack, state);
}

function ChallengePlate({ challenge }: { challenge: Challenge }): JSX.Element {
  const { feed, panels, session } = useHud();
  const { standing, score } = useProgress(challenge);
  const name = packText(challenge.name);
  const before = useRef(standing);
  useEffect(() => {
    const isNews = session && standing !== before.current;
    before.current = standing;
    if (isNews && standing === 'met') toast(t('goal.metNews', { name }), 'good');
    if (isNews && standing === 'failed') toast(t('goal.failedNews', { name }));
  }, [standing]);
  return (
    <button type="button" class={`plate goal ${standing}`} onClick={panels.goal}>
      <Icon name="star" label={t('goal.challenge', { name })} />
      <span class="two-lines">{challengeText(feed.pack, challenge)}</span>
      <span class="goal-standing">
        <b>{score}</b> <small>{t(`goal.${standing}`)}</small>
      </span>
    </button>
  );
}

function StagePlate(): JSX.Element | null {
  const { feed, panels } = useHud();
  const { stage, stages, twistId } = useMatchSelector(({ feed: { state } }) => ({
    stage: state.stage,
    stages: state.stageLevels.length,
    twistId: state.twist,
  }));
  const boons = useBoons().filter(({ twist }) => !twist);
  if (!stage) return null;
  const twist = lookup(feed.pack.boons, twistId);
  return (
    <button type="button" class="plate goal" onClick={panels.goal}>
      {twist && (
        <span class="medal">
          <AbilityIcon icon={twist.icon} fallback="warning" />
        </span>
      )}
      <span class="call-words">
        <b class="clip">{t('goal.stage', { stage, stages })}</b>
        {twist && <small class="clip">{t('goal.twist', { name: packText(twist.name) })}</small>}
      </span>
      <span class="goal-boons" role="img" aria-label={t('goal.boons', { count: boons.length })}>
        {boons.slice(0, MAX_BOON_ICONS).map(({ id, icon }) => (
          <span key={id} class="medal">
            <AbilityIcon icon={icon} fallback="star" />
          </span>
        ))}
        {boons.length > MAX_BOON_ICONS && <b>+{boons.length - MAX_BOON_ICONS}</b>}
      </span>
    </button>
  );
}

export function GoalPlate(): JSX.Element {
  const challenge = useChallenge();
  return challenge ? <ChallengePlate challenge={challenge} /> : <StagePlate />;
}

function ChallengeSheet({ challenge }: { challenge: Challenge }): JSX.Element {
  const { standing, score } = useProgress(challenge);
  return (
    <div class="sheet">
      <strong>{t('goal.challenge', { name: packText(challenge.name) })}</strong>
      <p>{challengeText(useHud().feed.pack, challenge)}</p>
      <p class="hint">
        {t(`goal.${standing}`)} {score}
      </p>
    </div>
  );
}

export function GoalSheets(): JSX.Element {
  const { pack } = useHud().feed;
  const challenge = useChallenge();
  return (
    <>
      {challenge && <ChallengeSheet challenge={challenge} />}
      {useBoons().map((boon) => {
        const name = boon.twist ? { en: t('goal.twist', { name: packText(boon.name) }) } : boon.name;
        return <Sheet key={boon.id} of={{ ...boon, name }} facts={describeBoon(pack, boon)} />;
      })}
    </>
  );
}

export function GoalDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const title = t(useChallenge() ? 'goal.challengeTitle' : 'goal.stageTitle');
  return (
    <Dialog class="details-dialog" title={title} onClose={onClose}>
      {/* It takes the focus, so that the keyboard and a gamepad can scroll the dialog. */}
      <div class="stack" role="group" tabIndex={0} aria-label={title}>
        <GoalSheets />
      </div>
    </Dialog>
  );
}
