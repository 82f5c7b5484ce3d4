import type { Reason } from '@holdline/shared/protocol/answers';
import { NO_SEAT, type VoteTopic } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
import { canBeginWave } from '../sim/commands/read.ts';
import { runCommand } from './journal.ts';
import { countdown, votedPause } from './pause.ts';
import type { Seat } from './snapshot.ts';
import { hasEnded, activeSeats, type MatchContext } from './context.ts';

const VOTE_SECONDS = 15;

/** The active players. Programs count only when no person is active, because most programs never vote. */
function votersOf(context: MatchContext): Seat[] {
  const active = activeSeats(context);
  const people = active.filter((seat) => seat.holder === 'person');
  return people.length > 0 ? people : active;
}

/** A majority. During a voted pause half is enough, because the pause should last only while a majority wants it. */
export function votesNeeded(context: MatchContext): number {
  const voters = votersOf(context).length;
  return context.pause?.kind === 'vote' ? Math.max(Math.ceil(voters / 2), 1) : Math.floor(voters / 2) + 1;
}

/** Why this can't be voted on now. */
export function topicRefusal(context: MatchContext, topic: VoteTopic): Reason | null {
  const { world, pause } = context;
  if (!world || hasEnded(context)) return 'not_running';
  if (topic === 'resume') return pause && pause.kind !== 'countdown' ? null : 'invalid';
  if (topic === 'pause') return pause?.kind === 'vote' ? 'not_running' : null;
  if (pause) return 'not_running';
  return topic === 'wave' && !canBeginWave(world) ? 'no_more_waves' : null;
}

function applyVote(context: MatchContext, topic: VoteTopic): void {
  // Votes to end a brief pause must not count towards ending a voted pause that replaces it.
  context.votes.delete('resume');
  if (topic === 'pause') context.pause = votedPause();
  else if (topic === 'resume') context.pause = votersOf(context).length > 1 ? countdown() : null;
  else if (topic === 'speed') context.lobby.speed = context.lobby.speed === 1 ? 2 : 1;
  else runCommand(context, NO_SEAT, 'callWave', {});
}

function resolveVotes(context: MatchContext): void {
  for (const [topic, { yes, ticksLeft, wavesBegun }] of context.votes) {
    const waveCame = topic === 'wave' && wavesBegun !== context.world?.data.wavesBegun;
    const isObsolete = yes.size === 0 || waveCame || ticksLeft <= 0 || topicRefusal(context, topic) !== null;
    const count = votersOf(context).filter((seat) => yes.has(seat.index)).length;
    // The player who called a brief pause can end it alone.
    const hasPassed =
      count >= votesNeeded(context) || (topic === 'resume' && context.pause !== null && yes.has(context.pause.by));
    if (isObsolete || hasPassed) context.votes.delete(topic);
    if (hasPassed && !isObsolete) applyVote(context, topic);
  }
}

export function castVote(context: MatchContext, seat: Seat, topic: VoteTopic, inFavour: boolean): void {
  // The last tick may have made a vote obsolete.
  resolveVotes(context);
  const wavesBegun = context.world?.data.wavesBegun ?? 0;
  const vote = context.votes.get(topic) ?? { yes: new Set(), wavesBegun, ticksLeft: toTicks(VOTE_SECONDS) };
  context.votes.set(topic, vote);
  if (inFavour) vote.yes.add(seat.index);
  else vote.yes.delete(seat.index);
  resolveVotes(context);
}

export function withdrawVotes(context: MatchContext, seat: Seat): void {
  for (const vote of context.votes.values()) vote.yes.delete(seat.index);
}

/** Expires old votes. A vote can also pass here, because a voter has left. */
export function tickVotes(context: MatchContext): void {
  for (const vote of context.votes.values()) vote.ticksLeft--;
  resolveVotes(context);
}
