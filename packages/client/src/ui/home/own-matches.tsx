import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchInfo } from '../../net/api.ts';
import { failureOf } from '../../net/failure.ts';
import { finishedMatches, unfinishedMatches, type OwnMatch } from '../../storage/seats.ts';
import { formatDate } from '../../strings/format.ts';
import { packText, t } from '../../strings/t.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { Icon } from '../kit/icon.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { repeatInView } from '../kit/repeat-in-view.ts';
import { toast } from '../kit/toasts.tsx';
import { go } from '../navigation/router.ts';
import { PackLine } from '../packs/pack-filter.tsx';
import { giveUpSeat, syncOwnMatches } from '../session/party.ts';
import { runTitle } from '../widgets/run-labels.ts';
import { Names, ResultBadge, ResultButton, RulesHint } from './result-parts.tsx';

const SYNC_INTERVAL_MS = 20_000;

/** Keeps the player's stars and matches up to date while a screen shows them. Failures are ignored. */
export function useOwnMatchSync(): void {
  useEffect(() => repeatInView(SYNC_INTERVAL_MS, () => void syncOwnMatches().catch(() => {})), []);
}

function progressLabel({ wave, run }: OwnMatch): string {
  if (run) return t('run.stageOf', { stage: run.stage, count: run.stageCount });
  return wave === null ? t('lobby.title') : t('common.wave', { wave: Math.max(wave, 1) });
}

function titleOf({ unseen, levelName, run }: OwnMatch): string {
  if (run) return runTitle(run);
  return unseen ? t('own.next') : packText(levelName);
}

/** Nothing is known of a rematch that hasn't been joined, unless it is a run's next stage. */
function isKnown({ unseen, run }: OwnMatch): boolean {
  return !unseen || run !== undefined;
}

export function continueLabel(match: OwnMatch): string {
  if (!isKnown(match)) return titleOf(match);
  // A daily run's date would leave no room for its stage.
  return `${match.run?.daily ? t('run.daily') : titleOf(match)} · ${progressLabel(match)}`;
}

export function GiveUpButton({ match }: { match: OwnMatch }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const giveUp = (): void => void giveUpSeat(match).catch((error) => toast(t(`refusal.${failureOf(error)}`), 'bad'));
  return (
    <>
      <IconButton tone="quiet" icon="close" label={t('own.giveUp')} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t('own.giveUp')}
          text={t('own.giveUp.about', { match: titleOf(match) })}
          action={t('own.giveUp.confirm')}
          onConfirm={giveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function OwnRow({ match }: { match: OwnMatch }): JSX.Element {
  const { code, mode, difficulty, party, outcome, wave, ended, run, challenge } = match;
  const date = match.endedAt ?? match.playedAt;
  return (
    <li class="well list-row">
      <div class="grow">
        <strong>{titleOf(match)}</strong> {difficulty && <RulesHint mode={mode} difficulty={difficulty} />}
        {party && <Names of={party} />}
        <PackLine of={match} />
      </div>
      <div class="row">
        {date !== undefined && <span class="hint">{formatDate(date)}</span>}
        {outcome && <ResultBadge {...outcome} {...{ run, challenge }} wave={wave ?? 0} />}
        {!ended && isKnown(match) && <span class="tag">{progressLabel(match)}</span>}
        {ended ? (
          <ResultButton code={code} isRun={run !== undefined} />
        ) : (
          <>
            <Button tone="green" onClick={() => go({ screen: 'join', code })}>
              {t('home.continue')}
            </Button>
            <GiveUpButton match={match} />
          </>
        )}
      </div>
    </li>
  );
}

function Group({ title, matches }: { title: string; matches: OwnMatch[] }): JSX.Element | null {
  if (matches.length === 0) return null;
  return (
    <>
      <h2 class="list-title">{title}</h2>
      <ul class="list" aria-label={title}>
        {matches.map((match) => (
          <OwnRow key={match.code} match={match} />
        ))}
      </ul>
    </>
  );
}

/** Every match in which this browser has, or had, a seat. */
export function OwnMatches(): JSX.Element {
  // For the packs' names.
  useLoaded(fetchInfo);
  const unfinished = unfinishedMatches.value;
  const finished = finishedMatches.value;
  return (
    <>
      {unfinished.length + finished.length === 0 && (
        <p class="well empty">
          <Icon name="flag" />
          {t('own.none')}
        </p>
      )}
      <Group title={t('own.unfinished')} matches={unfinished} />
      <Group title={t('own.finished')} matches={finished} />
    </>
  );
}
