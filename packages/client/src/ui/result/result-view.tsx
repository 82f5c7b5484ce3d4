import type { Pack } from '@holdline/shared/content/pack';
import type { ComponentChildren, JSX } from 'preact';
import { bestRunOf, runGoesOn, starsFor, type Outcome } from '../../storage/progress.ts';
import { formatAmount, formatDuration } from '../../strings/format.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { ChallengeNote } from '../campaign/level-facts.tsx';
import { PartyBoons } from '../expedition/boons.tsx';
import { Graphs, hasGraphs } from '../graphs/lazy-graphs.tsx';
import { RulesHint } from '../home/result-parts.tsx';
import { Button } from '../kit/button.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { Stars } from '../kit/stars.tsx';
import { go } from '../navigation/router.ts';
import { CopyLinkButton } from '../widgets/links.tsx';
import { describeRules } from '../widgets/match-choices.tsx';
import { describeRunScore, runTitle } from '../widgets/run-labels.ts';
import { challengeVerdict } from './challenge-verdict.ts';
import { Leaks } from './leaks.tsx';
import { levelPlayed } from './level-played.ts';
import { RunStages } from './run-stages.tsx';
import { Scores } from './scores.tsx';

interface Props {
  outcome: Outcome;
  /** Without it, what only the pack can name is left out: heroes, enemies, the challenge and boons. */
  pack?: Pack;
}

export function resultTitle({ outcome, mode, wave, run }: Outcome): string {
  if (run) return t(`run.result.${runGoesOn(run, outcome) ? 'stage' : outcome}`, { stage: run.stage });
  return mode === 'endless' ? t('result.endless', { wave }) : t(`result.${outcome}`);
}

function ChallengeResult({ outcome, pack }: Required<Props>): JSX.Element | null {
  const { challenge: isMet, challengeCount = 0 } = outcome;
  const challenge = levelPlayed(pack, outcome)?.challenge;
  if (!challenge || isMet === undefined) return null;
  return (
    <ChallengeNote pack={pack} challenge={challenge} isMet={isMet}>
      <span class={`tag ${isMet ? 'green' : ''}`}>
        {challengeVerdict(challenge, isMet, challengeCount, outcome.outcome === 'won')}
      </span>
    </ChallengeNote>
  );
}

function Facts({ outcome }: Props): JSX.Element {
  const { expedition, run } = outcome;
  const progress: [IconName, string, string | number] =
    run && expedition?.isOver
      ? ['flag', t('run.result.reached'), `${run.stage}/${run.stageCount}`]
      : ['flag', t('result.wave'), outcome.wave];
  const facts: (typeof progress)[] = [
    ['heart', t('result.keep'), `${outcome.homeHp}/${outcome.homeHpMax}`],
    progress,
    ['sword', t('result.kills'), formatAmount(outcome.kills)],
    ['clock', t('result.time'), formatDuration(outcome.ticks)],
  ];
  return (
    <dl class="facts">
      {facts.map(([icon, label, value]) => (
        <div key={icon} class="well">
          <dt class="hint">{label}</dt>
          <dd>
            <Icon name={icon} /> {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** A stored result's graphs. Of a run it has only the last stage's. */
function Course({ outcome: { history, players, run } }: Props): JSX.Element | null {
  if (!hasGraphs(history)) return null;
  const named = history.players.map((line) => ({
    ...line,
    name: playerName(players.find(({ name }) => name === line.name) ?? { name: line.name, bot: false }),
  }));
  return (
    <section class="course">
      <h3>{run ? t('watch.stageGraphs', { stage: run.stage }) : t('watch.graphs')}</h3>
      <Graphs history={{ ...history, players: named }} />
    </section>
  );
}

/** A match's result, or a whole run's. `children` take the place of its picture. */
export function ResultView({ outcome, pack, children }: Props & { children?: ComponentChildren }): JSX.Element {
  const { expedition, mode, difficulty } = outcome;
  const won = outcome.outcome === 'won';
  const run = expedition?.isOver ? expedition : undefined;
  const best = run && bestRunOf(difficulty, run.daily, outcome.packId);
  return (
    <>
      {children}
      <div class={`result ${children ? 'no-picture' : ''}`}>
        {!children && (
          <div class="result-picture">
            <img src={won ? 'art/victory.svg' : 'art/defeat.svg'} alt="" width={560} height={320} />
            {won && mode === 'campaign' && <Stars count={starsFor(outcome)} challenge={outcome.challenge} />}
            {best && best.cleared > 0 && <span class="tag">{t('run.best', { score: describeRunScore(best) })}</span>}
          </div>
        )}
        <div class="stack">
          <p>
            <strong class="result-level">{run ? runTitle(run) : packText(outcome.levelName)}</strong>{' '}
            {run ? <RulesHint difficulty={difficulty} /> : <span class="hint">{describeRules(outcome)}</span>}
          </p>
          <Facts outcome={outcome} />
          <Scores players={outcome.players} pack={pack} />
        </div>
      </div>
      {pack && won && <ChallengeResult outcome={outcome} pack={pack} />}
      {expedition && <RunStages stages={expedition.stages} pack={pack} />}
      {pack && <Leaks outcome={outcome} pack={pack} />}
      {pack && !won && <ChallengeResult outcome={outcome} pack={pack} />}
      {run && pack && <PartyBoons pack={pack} players={outcome.players} />}
      <Course outcome={outcome} />
    </>
  );
}

export function ReplayButtons({ code }: { code: string }): JSX.Element {
  return (
    <>
      <Button icon="film" onClick={() => go({ screen: 'replay', code })}>
        {t('result.replay')}
      </Button>
      <CopyLinkButton to={{ screen: 'replay', code }} icon="link" label={t('result.copyReplay')} />
    </>
  );
}

export function CopyRunButton({ code }: { code: string }): JSX.Element {
  return <CopyLinkButton to={{ screen: 'result', code }} icon="link" label={t('run.result.copy')} />;
}
