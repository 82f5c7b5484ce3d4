import type { JSX } from 'preact';
import { playerName } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { useMatchSelector } from './hud-context.ts';

/** Shows who is still loading, and tells an idle player that a bot has taken over their seat. */
export function WaitingNotices(): JSX.Element {
  const { loading, isIdle } = useMatchSelector(({ feed: { state }, player }) => ({
    loading: [...state.players.values()].filter((other) => other.loading && other !== player).map(playerName),
    isIdle: player?.autopilot ?? false,
  }));
  return (
    <>
      {loading.length > 0 && (
        <p class="plate message absence" role="status">
          <Icon name="clock" /> {t('hud.waitingFor', { names: loading.join(t('fact.separator')) })}
        </p>
      )}
      {isIdle && (
        <p class="plate message absence idle" role="alert">
          <Icon name="bot" /> {t('hud.idle')}
        </p>
      )}
    </>
  );
}
