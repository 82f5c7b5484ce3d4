import { toTicks } from '@holdline/shared/rules/time';
import { callWaveEarly, canBeginWave } from '../sim/waves.ts';
import { countdown, votedPause } from './pause.ts';
import { hasEnded, presentSeats } from './table.ts';
export const VOTE_SECONDS = 15;
/** Players who are there. Programs have a say only when no person is there, since most never vote. */
function votersOf(table) {
    const present = presentSeats(table);
    const people = present.filter((seat) => seat.holder === 'person');
    return people.length > 0 ? people : present;
}
/** A majority; but a long pause lasts only while a majority wants it, so half can end it. */
export function votesNeeded(table) {
    const voters = votersOf(table).length;
    return table.pause?.kind === 'vote' ? Math.max(Math.ceil(voters / 2), 1) : Math.floor(voters / 2) + 1;
}
/** Why this can't be voted on now. */
export function topicRefusal(table, topic) {
    const { world, pause } = table;
    if (!world || hasEnded(table))
        return 'not_running';
    if (topic === 'resume')
        return pause && pause.kind !== 'countdown' ? null : 'invalid';
    if (topic === 'pause')
        return pause?.kind === 'vote' ? 'not_running' : null;
    if (pause)
        return 'not_running';
    return topic === 'wave' && !canBeginWave(world) ? 'no_more_waves' : null;
}
function carry(table, topic) {
    table.journal = null;
    // A vote to end a brief pause is no vote to end the long one that follows it.
    table.votes.delete('resume');
    if (topic === 'pause')
        table.pause = votedPause();
    else if (topic === 'resume')
        table.pause = votersOf(table).length > 1 ? countdown() : null;
    else if (topic === 'speed')
        table.lobby.speed = table.lobby.speed === 1 ? 2 : 1;
    else if (table.world)
        callWaveEarly(table.world);
}
function settle(table) {
    for (const [topic, { yes, ticksLeft, wavesBegun }] of table.votes) {
        const waveCame = topic === 'wave' && wavesBegun !== table.world?.data.wavesBegun;
        const moot = yes.size === 0 || waveCame || ticksLeft <= 0 || topicRefusal(table, topic) !== null;
        const count = votersOf(table).filter((seat) => yes.has(seat.index)).length;
        // Whoever called a brief pause may cut it short.
        const carried = count >= votesNeeded(table) || (topic === 'resume' && table.pause !== null && yes.has(table.pause.by));
        if (moot || carried)
            table.votes.delete(topic);
        if (carried && !moot)
            carry(table, topic);
    }
}
export function castVote(table, seat, topic, inFavour) {
    // The last tick may have made a vote moot.
    settle(table);
    const wavesBegun = table.world?.data.wavesBegun ?? 0;
    const vote = table.votes.get(topic) ?? { yes: new Set(), wavesBegun, ticksLeft: toTicks(VOTE_SECONDS) };
    table.votes.set(topic, vote);
    if (inFavour)
        vote.yes.add(seat.index);
    else
        vote.yes.delete(seat.index);
    settle(table);
}
export function withdrawVotes(table, seat) {
    for (const vote of table.votes.values())
        vote.yes.delete(seat.index);
}
/** Votes lapse, and one can carry because a voter has left. */
export function countVotes(table) {
    if (table.votes.size === 0)
        return;
    for (const vote of table.votes.values())
        vote.ticksLeft--;
    settle(table);
}
