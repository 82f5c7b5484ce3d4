import { creditsAt, wholeCredits } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { seatStyle } from '../../battle/common/seat-styles.ts';
import type { PredictedState } from '../../prediction/predicted-state.ts';
import { playerName } from '../../strings/player-name.ts';
import { t } from '../../strings/t.ts';
import { Icon } from '../kit/icon.tsx';
import { HeroBadge } from './hero-badge.tsx';
import { useHud, useMatchSelector } from './hud-context.ts';
import { Price } from './parts.tsx';

const SLOW_PING_MS = 200;

export interface Member {
  seat: number;
  name: string;
  credits: number;
  pingMs: number;
  status: 'here' | 'bot' | 'away' | 'covered';
}

export function membersOf(predicted: PredictedState): Member[] {
  const members = [...predicted.feed.state.players.values()].map((player): Member => {
    const absence = player.autopilot ? 'covered' : 'away';
    return {
      seat: player.seat,
      name: playerName(player),
      credits: wholeCredits(
        player.seat === predicted.seat ? predicted.credits() : creditsAt(player, predicted.feed.tick()),
      ),
      pingMs: Math.round(player.pingMs),
      status: player.bot || player.vacant ? 'bot' : player.connected && !player.autopilot ? 'here' : absence,
    };
  });
  return members.sort((a, b) => a.seat - b.seat);
}

function MemberStatus({ status, pingMs }: Member): JSX.Element {
  if (status === 'here') {
    return (
      <small class={`link-status ${pingMs >= SLOW_PING_MS ? 'poor' : ''}`}>
        <Icon name="signal" /> <span>{t('team.ping', { ms: pingMs })}</span>
      </small>
    );
  }
  return (
    <small class={`link-status ${status === 'bot' ? '' : 'poor'}`}>
      <Icon name={status === 'away' ? 'clock' : 'bot'} /> <span>{t(`team.${status}`)}</span>
    </small>
  );
}

export function MemberSummary({ of: member }: { of: Member }): JSX.Element {
  return (
    <span class="member" data-seat={member.seat}>
      <HeroBadge seat={member.seat} />
      <bdi class="clip">{member.name}</bdi>
      <Price amount={member.credits} />
      <MemberStatus {...member} />
    </span>
  );
}

/** Lists the team, if there is more than one player. Pressing a member opens the gift dialog. */
export function Team(): JSX.Element | null {
  const { panels, controller } = useHud();
  const members = useMatchSelector(membersOf);
  if (members.length < 2) return null;
  return (
    <ul class={`team ${members.length > 2 ? 'crowd' : ''}`} aria-label={t('team.team')}>
      {members.map((member) => (
        <li key={member.seat} class={member.seat === controller.orders.predicted.seat ? 'self' : ''}>
          <button
            type="button"
            class="plate"
            style={{ '--seat': seatStyle(member.seat).colour }}
            title={t('command.team')}
            onClick={panels.team}
          >
            <MemberSummary of={member} />
          </button>
        </li>
      ))}
    </ul>
  );
}
