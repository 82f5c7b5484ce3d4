import { creditsAt, wholeCredits } from '@holdline/shared/rules/cost';
import type { JSX } from 'preact';
import { seatStyle } from '../../battle/seat-styles.ts';
import type { Forecast } from '../../net/prediction-forecast.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { useHud, useLive } from './hud-context.ts';
import { Coin, Price } from './parts.tsx';

const GIFTS = [10, 25];
const SLOW_PING_MS = 200;

export interface Member {
  seat: number;
  name: string;
  credits: number;
  pingMs: number;
  presence: 'here' | 'bot' | 'away' | 'covered';
}

export function membersOf(forecast: Forecast): Member[] {
  const members = [...forecast.feed.state.players.values()].map((player): Member => {
    const absence = player.autopilot ? 'covered' : 'away';
    return {
      seat: player.seat,
      name: playerName(player),
      credits: wholeCredits(
        player.seat === forecast.seat ? forecast.credits() : creditsAt(player, forecast.feed.tick()),
      ),
      pingMs: Math.round(player.pingMs),
      presence: player.bot || player.vacant ? 'bot' : player.connected ? 'here' : absence,
    };
  });
  return members.sort((a, b) => a.seat - b.seat);
}

function Presence({ presence, pingMs }: Member): JSX.Element {
  if (presence === 'here') {
    return (
      <small class={`presence ${pingMs >= SLOW_PING_MS ? 'poor' : ''}`}>
        <Icon name="signal" /> <span>{t('team.ping', { ms: pingMs })}</span>
      </small>
    );
  }
  return (
    <small class={`presence ${presence === 'bot' ? '' : 'poor'}`}>
      <Icon name={presence === 'away' ? 'clock' : 'bot'} /> <span>{t(`team.${presence}`)}</span>
    </small>
  );
}

export function MemberSummary({ of: member }: { of: Member }): JSX.Element {
  return (
    <span class="member" data-seat={member.seat}>
      <SeatMark seat={member.seat} />
      <bdi class="clip">{member.name}</bdi>
      <Price amount={member.credits} />
      <Presence {...member} />
    </span>
  );
}

/** The party, when there is one. Pressing it opens the gifts. */
export function Team(): JSX.Element | null {
  const { panels, controller } = useHud();
  const members = useLive(membersOf);
  if (members.length < 2) return null;
  return (
    <ul class="team" aria-label={t('team.team')}>
      {members.map((member) => (
        <li key={member.seat} class={member.seat === controller.orders.forecast.seat ? 'self' : ''}>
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

export function GiftDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { orders, intent } = useHud().controller;
  const members = useLive(membersOf);
  const own = members.find(({ seat }) => seat === orders.forecast.seat)?.credits ?? 0;
  const mates = members.filter(({ seat }) => seat !== orders.forecast.seat);
  const unit = orders.forecast.ownUnits().find(({ id }) => id === intent.selected.value);

  return (
    <Dialog title={t('command.team')} onClose={onClose} class="gifts">
      <p>{mates.length > 0 ? t('team.youHave', { credits: own }) : t('team.alone')}</p>
      {mates.map(({ seat: to, ...mate }) => (
        <div key={to} class="well stack" role="group" aria-label={mate.name}>
          <MemberSummary of={{ ...mate, seat: to }} />
          <div class="row">
            {[...GIFTS, own].map((credits, index) => (
              <Button
                key={index}
                disabled={credits > own || own === 0}
                onClick={() => orders.ask('giveCredits', { to, credits })}
              >
                {index < GIFTS.length ? credits : t('team.all')}
                <Coin />
              </Button>
            ))}
            {unit && (
              <Button
                tone="gold"
                icon="gift"
                onClick={() => {
                  orders.ask('giveUnit', { to, unit: unit.id });
                  onClose();
                }}
              >
                {packText(orders.forecast.classOf(unit).name)}
              </Button>
            )}
          </div>
        </div>
      ))}
      {mates.length > 0 && !unit && <p class="hint">{t('team.unitHint')}</p>}
    </Dialog>
  );
}
