import type { OrganiserView } from '@holdline/shared/protocol/tournament';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { failureOf } from '../../net/failure.ts';
import type { Credentials } from '../../storage/tournaments.ts';
import { t } from '../../strings/t.ts';
import { tt } from '../../strings/tournament.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { toast } from '../kit/toasts.tsx';
import { startTournament } from './api.ts';
import { isReady, presentIn } from './team-status.tsx';

function TeamNames({ heading, teams }: { heading: string; teams: { name: string }[] }): JSX.Element | null {
  if (teams.length === 0) return null;
  return (
    <div class="well team-names">
      <strong>{heading}</strong>
      <ul>
        {teams.map(({ name }) => (
          <li key={name} class="tag">
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  view: OrganiserView;
  credentials: Credentials;
  onStarted: () => void;
}

export function StartPanel({ view, credentials, onStarted }: Props): JSX.Element | null {
  const [step, setStep] = useState<'idle' | 'asking' | 'starting'>('idle');
  const [unreachable, setUnreachable] = useState<string[]>([]);
  const waiting = view.teams.filter(({ status }) => status === 'waiting');
  if (waiting.length === 0) return null;

  const isFirst = view.phase === 'waiting';
  const absent = waiting.filter((team) => presentIn(team).length === 0);
  const present = waiting.filter((team) => !absent.includes(team));
  const unready = present.filter((team) => !isReady(team));
  const missed = waiting.filter(({ code }) => unreachable.includes(code));
  const sizesDiffer = new Set(present.map(({ players }) => players.length)).size > 1;
  const needsWarning = unready.length > 0 || (isFirst && (absent.length > 0 || sizesDiffer));

  async function start(): Promise<void> {
    setStep('starting');
    try {
      const { teams } = await startTournament(credentials);
      setUnreachable(teams.filter(({ outcome }) => outcome === 'unreachable').map(({ code }) => code));
      const count = teams.filter(({ outcome }) => outcome === 'started').length;
      toast(tt('start.done', { count }), count > 0 ? 'good' : 'info');
    } catch (error) {
      toast(t(`refusal.${failureOf(error)}`), 'bad');
    }
    setStep('idle');
    onStarted();
  }

  return (
    <section class="stack">
      {(isFirst || present.length + missed.length > 0) && (
        <Button
          big={isFirst}
          tone={isFirst ? 'gold' : 'plain'}
          icon="play"
          disabled={step === 'starting'}
          onClick={() => (needsWarning ? setStep('asking') : void start())}
        >
          {tt(isFirst ? 'start' : 'start.again')}
        </Button>
      )}
      <p class="hint">
        {isFirst ? tt('start.count', { ready: waiting.filter(isReady).length, all: waiting.length }) : tt('start.late')}
      </p>
      <div role="alert" class="tournament-alert">
        <TeamNames heading={tt('start.unreachable')} teams={missed} />
      </div>
      {step === 'asking' && (
        <Dialog title={tt('start.title')} onClose={() => setStep('idle')}>
          <TeamNames heading={tt('start.absent')} teams={absent} />
          {absent.length > 0 && <p class="hint">{tt('start.absent.about')}</p>}
          <TeamNames heading={tt('start.unready')} teams={unready} />
          {sizesDiffer && <p>{tt('start.sizes')}</p>}
          <div class="button-row">
            <Button onClick={() => setStep('idle')}>{t('common.cancel')}</Button>
            <Button tone="gold" icon="play" onClick={() => void start()}>
              {tt('start.confirm')}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
