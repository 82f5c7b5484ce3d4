import { levelOf } from '@holdline/shared/content/pack';
import { toSeconds } from '@holdline/shared/rules/time';
import { NO_SEAT, type VoteTopic } from '@holdline/shared/protocol/constants';
import { PlayerState, type MatchState } from '@holdline/shared/state/match-state';
import {
  isAwaited,
  isEmpty,
  isOnAutopilot,
  phaseOf,
  runtimeOf,
  seatAt,
  spectatorCount,
  type MatchContext,
} from '../context.ts';
import { heroOfSeat } from '../heroes.ts';
import { votesNeeded } from '../votes.ts';
import { replicateRun } from './expedition.ts';

function replicateSeats(context: MatchContext, { players }: MatchState): void {
  for (const seat of context.lobby.seats) {
    const key = String(seat.index);
    let player = players.get(key);
    if (!player) players.set(key, (player = new PlayerState()));
    const runtime = runtimeOf(context, seat);
    player.seat = seat.index;
    player.name = seat.name;
    player.ready = seat.ready;
    player.connected = runtime.connection !== null;
    player.bot = seat.holder !== 'person';
    player.vacant = seat.holder === 'vacant';
    player.autopilot = isOnAutopilot(context, seat);
    player.loading = runtime.isLoading;
    player.awaited = isAwaited(context, seat);
    player.granted = seat.granted;
    player.heroClass = heroOfSeat(context, seat);
    player.mayChooseHero = seat.mayChooseHero;
    player.pingMs = runtime.pingMs;
    player.pausesLeft = seat.pausesLeft;
  }
  for (const key of [...players.keys()]) if (!seatAt(context, Number(key))) players.delete(key);
}

function replicateVotes(context: MatchContext, state: MatchState): void {
  state.votesNeeded = votesNeeded(context);
  for (const topic of [...state.votes.keys()]) if (!context.votes.has(topic as VoteTopic)) state.votes.delete(topic);
  for (const [topic, { yes }] of context.votes) {
    const seatBits = [...yes].reduce((bits, seat) => bits | (1 << seat), 0);
    state.votes.set(topic, seatBits);
  }
}

/** Copies what is being played, and nothing of how it is going. */
export function replicateSettings({ pack, lobby }: MatchContext, state: MatchState): void {
  const { chosenSeed, tournament } = lobby;
  state.pack = pack.hash;
  state.packId = lobby.packId;
  state.level = lobby.level;
  state.difficulty = lobby.difficulty;
  state.mode = lobby.mode;
  state.guarded = lobby.invite !== '';
  state.delay = lobby.delay;
  // A team that knew the tournament's seed could practise it.
  state.seed = chosenSeed === null || tournament ? '' : String(chosenSeed);
  state.tournament = tournament?.id ?? '';
  state.team = tournament?.team ?? '';
}

/** Copies everything but the battle to the state. Tokens and the invite are secret and are never copied. */
export function replicateLobby(context: MatchContext, state: MatchState): void {
  const { lobby } = context;
  replicateSettings(context, state);
  state.phase = phaseOf(context);
  state.tournamentStarted = lobby.tournament?.isStarted ?? false;
  state.kicked = lobby.kicks.length;
  if (!context.world) {
    state.homeHpMax = lobby.run?.homeHpMax ?? levelOf(context.pack, lobby.level).homeHp;
    state.homeHp = lobby.run?.homeHp ?? state.homeHpMax;
  }
  state.public = lobby.public;
  state.seatsOpen = lobby.seatsOpen;
  state.hostSeat = lobby.hostSeat;
  state.spectators = spectatorCount(context);
  state.rematch = lobby.rematch;
  state.speed = lobby.speed;

  const pause = state.phase === 'paused' && !isEmpty(context) ? context.pause : null;
  state.pause = pause?.kind ?? (state.phase === 'paused' ? 'empty' : '');
  state.pausedBy = pause?.by ?? NO_SEAT;
  state.pauseSeconds = Math.ceil(toSeconds(pause?.ticksLeft ?? 0));

  replicateSeats(context, state);
  replicateRun(lobby.run, state);
  replicateVotes(context, state);
}
