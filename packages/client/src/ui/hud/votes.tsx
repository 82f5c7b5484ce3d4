import { VOTE_TOPICS, type VoteTopic } from '@holdline/shared/protocol/constants';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import { nameInSeat } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Hotkey } from '../help/key-hints.tsx';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';

function Vote({ topic, seats }: { topic: VoteTopic; seats: number[] }): JSX.Element {
  const { orders } = useHud().controller;
  const { needed, fast } = useMatchSelector(({ feed: { state } }) => ({
    needed: state.votesNeeded,
    fast: state.speed > 1,
  }));
  const { seat } = orders.predicted;
  const agreed = seat !== null && seats.includes(seat);
  return (
    <div class="plate message vote" role="status">
      <span>
        {seats.map((voter) => (
          <SeatMark key={voter} seat={voter} />
        ))}
      </span>
      <p>
        {t(`vote.${topic === 'speed' && fast ? 'slow' : topic}`)}{' '}
        <b>
          {seats.length}/{needed}
        </b>
      </p>
      {seat !== null && (
        <Button tone={agreed ? 'plain' : 'green'} onClick={() => orders.vote(topic, !agreed)}>
          {t(agreed ? 'vote.withdraw' : 'vote.agree')}
          {!agreed && <Hotkey command={topic === 'resume' ? 'pause' : topic} />}
        </Button>
      )}
    </div>
  );
}

export function Votes(): JSX.Element {
  const open = useMatchSelector(({ feed: { state } }) => {
    const seats = [...state.players.values()].map(({ seat }) => seat);
    const votes = VOTE_TOPICS.map((topic) => ({
      topic,
      seats: seats.filter((seat) => (state.votes.get(topic) ?? 0) & (1 << seat)),
    }));
    return votes.filter((vote) => vote.seats.length > 0);
  });
  return (
    <>
      {open.map((vote) => (
        <Vote key={vote.topic} {...vote} />
      ))}
    </>
  );
}

export function PauseBanner(): JSX.Element | null {
  const { controller } = useHud();
  const { kind, seconds, name, voting } = useMatchSelector(({ feed: { state } }) => ({
    kind: state.phase === 'paused' ? state.pause : '',
    seconds: state.pauseSeconds,
    name: nameInSeat(state, state.pausedBy),
    voting: [state.votes.get('pause'), state.votes.get('resume')].some(Boolean),
  }));
  useEffect(() => void (kind === 'countdown' && playSound('countdown')), [kind, seconds]);
  if (kind === '') return null;
  if (kind === 'countdown') {
    return (
      <p class="plate message countdown" role="status">
        {t('pause.countdown')} <b key={seconds}>{seconds}</b>
      </p>
    );
  }
  const { orders } = controller;
  const asks = controller.isPlayer && !voting;
  return (
    <div class="plate message pause-banner" role="status">
      <Icon name="pause" />
      <p>
        <b>{t('pause.paused')}</b>{' '}
        {kind !== 'vote' && (kind === 'brief' ? t('pause.brief', { name, seconds }) : t('pause.empty'))}
      </p>
      {asks && kind === 'brief' && <Button onClick={() => orders.vote('pause')}>{t('pause.longer')}</Button>}
      {asks && (
        <Button tone="green" onClick={() => orders.vote('resume')}>
          {t('pause.resume')}
          <Hotkey command="pause" />
        </Button>
      )}
    </div>
  );
}
