import { lookup } from '@holdline/shared/content/pack';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seatStyle } from '../../battle/common/seat-styles.ts';
import type { MatchSession } from '../../net/feed.ts';
import { forgetInvite, inviteFor } from '../../storage/invites.ts';
import { tokenFor } from '../../storage/seats.ts';
import { playerName } from '../../strings/player-name.ts';
import { packText, t } from '../../strings/t.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Icon } from '../kit/icon.tsx';
import { SeatMark } from '../kit/seat-mark.tsx';
import { toastIfRefused } from '../kit/toasts.tsx';
import { go } from '../navigation/router.ts';
import { showPeople } from './people-view.tsx';
import { Portrait } from './portrait.tsx';
import { useMatchState } from './use-match-state.ts';

interface Props {
  session: MatchSession;
}

export function isHost(session: MatchSession): boolean {
  return session.seat.value === session.state.hostSeat;
}

/** Returns the players by seat, with undefined for a free seat. */
function holdersOf({ players }: MatchState): (PlayerState | undefined)[] {
  return Array.from({ length: MAX_PLAYERS }, (_, seat) => players.get(String(seat))).map((player) =>
    player?.vacant ? undefined : player,
  );
}

function status(player: PlayerState, inLobby: boolean): JSX.Element | null {
  if (!player.bot && (!player.connected || player.autopilot)) return <span class="tag">{t('lobby.away')}</span>;
  if (!inLobby) return null;
  if (!player.ready) return <span class="hint">{t('lobby.notReady')}</span>;
  return (
    <span class="tag green">
      <Icon name="check" />
      {t('lobby.isReady')}
    </span>
  );
}

function KickButton({ session, ...player }: Props & Pick<PlayerState, 'seat' | 'name' | 'bot'>): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { name, seat, bot } = player;
  const kick = (): void => void toastIfRefused(session.request('kick', { seat }));
  // Removing a bot in the lobby needs no confirmation, because it can be added again.
  const onClick = bot && session.state.phase === 'lobby' ? kick : () => setAsking(true);
  return (
    <>
      <IconButton tone="quiet" icon="close" label={t('lobby.kick', { name })} onClick={onClick} />
      {asking && (
        <Confirm
          title={t(bot ? 'lobby.removeSeat.title' : 'lobby.kick.title')}
          text={t(bot ? 'lobby.removeSeat.about' : 'lobby.kick.about', { name })}
          action={t('lobby.kick.confirm')}
          onConfirm={kick}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

interface ListProps extends Props {
  /** Lets the host change a bot's hero. */
  onChangeHero?: (seat: number) => void;
  /** Gives a further line for each player. The list then shows only one free seat, to make room. */
  detail?: (player: PlayerState) => JSX.Element;
  /** Gives further buttons for each other person. Their readiness is then left out, to make room. */
  actions?: (player: PlayerState) => JSX.Element;
  takenOnly?: boolean;
}

/** This is a plain function because a patch mutates the player in place, so a component's props wouldn't change. */
function takenSeat({ session, onChangeHero, detail, actions }: ListProps, player: PlayerState): JSX.Element {
  const { hostSeat, phase } = session.state;
  const mine = player.seat === session.seat.value;
  const { heroes } = session.pack;
  const hero = lookup(heroes, player.heroClass);
  const mayChange =
    onChangeHero && player.bot && !player.connected && isHost(session) && Object.keys(heroes).length > 1;
  return (
    <li key={player.seat} class="seat" style={{ '--seat': seatStyle(player.seat).colour }}>
      <SeatMark seat={player.seat} />
      {hero &&
        (mayChange ? (
          <Button
            class="square seat-hero"
            aria-label={t('hero.changeFor', { name: playerName(player), hero: packText(hero.name) })}
            title={t('hero.change')}
            onClick={() => onChangeHero(player.seat)}
          >
            <Portrait of={hero} />
            <Icon name="again" />
          </Button>
        ) : (
          <span class="seat-hero">
            <Portrait of={hero} />
          </span>
        ))}
      <div class="grow">
        <div class="seat-title">
          <bdi class="clip seat-name">{playerName(player)}</bdi>
          {hero && <span class="hint clip seat-hero-name">{packText(hero.name)}</span>}
        </div>
        <p class="hint clip seat-notes">
          {player.seat === hostSeat && (
            <span>
              <Icon name="crown" /> {t('lobby.host')}
            </span>
          )}
          {mine && <span>{t('common.you')}</span>}
          {player.bot && (
            <span>
              <Icon name="bot" /> {t('common.bot')}
            </span>
          )}
          {player.connected && player.pingMs > 0 && <span>{t('lobby.ping', { ms: player.pingMs })}</span>}
        </p>
        {detail?.(player)}
      </div>
      {status(player, phase === 'lobby' && !actions)}
      {!mine && (!player.bot || player.connected) && actions?.(player)}
      {isHost(session) && !mine && (
        <KickButton session={session} seat={player.seat} name={playerName(player)} bot={player.bot} />
      )}
    </li>
  );
}

export function SeatRows(props: ListProps): JSX.Element {
  const { session, detail, actions, takenOnly } = props;
  const state = useMatchState(session);
  const seats = holdersOf(state);
  const firstFree = seats.indexOf(undefined);
  const isShown = (seat: number): boolean =>
    !takenOnly && (seat === firstFree || state.players.has(String(seat)) || !(detail ?? actions));
  return (
    <ul class="list" aria-label={t('lobby.players')}>
      {seats.map((player, seat) =>
        player
          ? takenSeat(props, player)
          : isShown(seat) && (
              <li key={seat} class="seat free">
                <Icon name={state.seatsOpen ? 'user' : 'lock'} />
                <span class="grow">
                  {state.seatsOpen ? t('lobby.freeSeat') : t('lobby.closedSeat')}
                  {state.players.has(String(seat)) && <small class="seat-notes">{t('lobby.vacant')}</small>}
                </span>
                {isHost(session) && seat === firstFree && !state.tournament && (
                  <Button icon="bot" onClick={() => void toastIfRefused(session.request('addBot'))}>
                    {t('lobby.addBot')}
                  </Button>
                )}
                {isHost(session) && state.players.has(String(seat)) && (
                  <KickButton session={session} seat={seat} name={t('lobby.seatNumber', { number: seat + 1 })} bot />
                )}
              </li>
            ),
      )}
    </ul>
  );
}

/** The seats, and a count of the other people that opens the list of them. */
export function SeatList(props: ListProps): JSX.Element {
  const { spectators, kicked } = useMatchState(props.session);
  const counts = [
    spectators > 0 && t('lobby.spectators', { count: spectators }),
    kicked > 0 && isHost(props.session) && t('lobby.kicked', { count: kicked }),
  ].filter(Boolean);
  return (
    <>
      <SeatRows {...props} />
      {counts.length > 0 && (
        <Button class="onlookers" tone="quiet" icon="eye" onClick={showPeople}>
          {counts.join(' · ')}
        </Button>
      )}
    </>
  );
}

/** The match's access settings. Only the host sees them. */
export function AccessToggles({ session }: Props): JSX.Element | null {
  const state = useMatchState(session);
  if (!isHost(session)) return null;
  return (
    <div class="well access">
      {!state.tournament && (
        <Toggle
          label={t('lobby.public')}
          value={state.public}
          onChange={(value) => void toastIfRefused(session.request('configure', { public: value }))}
        />
      )}
      <Toggle
        label={t('lobby.seatsOpen')}
        value={state.seatsOpen}
        onChange={(seatsOpen) => void toastIfRefused(session.request('configure', { seatsOpen }))}
      />
    </div>
  );
}

/** False for a spectator of a guarded match who has neither its invite nor a seat to return to. */
function mayTakeSeat({ state, code }: MatchSession): boolean {
  return !state.guarded || inviteFor(code) !== undefined || tokenFor(code) !== null;
}

/** A delayed spectator sees the seats as they were, so only the server can tell. */
export function mayHaveFreeSeat(state: MatchState): boolean {
  return state.delay > 0 || (state.seatsOpen && holdersOf(state).includes(undefined));
}

export function TakeSeatButton({
  session,
  big,
  onTaken,
}: Props & { big?: boolean; onTaken?: () => void }): JSX.Element | null {
  const state = useMatchState(session);
  if (!mayTakeSeat(session)) return null;
  const { code } = session;
  // A player who is watching their own match returns to their seat, and doesn't take a second one.
  const ownsSeat = tokenFor(code) !== null;
  const hasRoom = holdersOf(state).includes(undefined);
  const free = mayHaveFreeSeat(state);
  const offer = free ? 'lobby.takeSeat' : hasRoom ? 'lobby.seatsClosed' : 'lobby.noSeat';

  async function take(): Promise<void> {
    if (ownsSeat) return go({ screen: 'join', code }, { replace: true });
    const answer = await toastIfRefused(session.request('takeSeat', { invite: inviteFor(code) }));
    if (answer.ok) onTaken?.();
    else if (answer.reason === 'needs_invite') forgetInvite(code);
  }

  return (
    <Button big={big} tone="green" icon="user" disabled={!free && !ownsSeat} onClick={() => void take()}>
      {t(ownsSeat ? 'lobby.returnToSeat' : offer)}
    </Button>
  );
}
