import { refuse } from '@holdline/shared/protocol/answers';
import { canAfford } from '@holdline/shared/rules/cost';
import { addCredits, spotsLeft, transferUnit } from '../../sim/party.ts';
import { spend } from '../allowance.ts';
import { answerOnce } from '../answer-log.ts';
import { canSpare, worthOfUnit } from '../grants.ts';
import { briefPause } from '../pause.ts';
import { phaseOf } from '../table.ts';
import { castVote, topicRefusal } from '../votes.ts';
import { OK, whileRunning } from './handler.ts';
import { tell } from './talk.ts';
/** The checks that both kinds of gift share, and the news of one that `give` accepts. */
function gift(table, { seat, allowances }, { seq, ...what }, give) {
    if (!seat)
        return refuse('spectator');
    return answerOnce(seat.answers, seq, () => whileRunning(table, seat, (world, from) => {
        const to = world.store.commander(what.to);
        if (!to || to === from)
            return refuse('invalid');
        if (!spend(allowances, 'gift', table.clockTicks))
            return refuse('rate_limited');
        const answer = give(world, from, to, seat);
        if (answer.ok)
            tell(table, 'gift', { from: seat.index, ...what });
        return answer;
    }));
}
export const teamworkHandlers = {
    giveCredits: (table, sender, payload) => gift(table, sender, payload, (world, from, to, giver) => {
        if (!canAfford(from.attributes.Credits, payload.credits))
            return refuse('not_enough_credits');
        if (!canSpare(world, giver, payload.credits))
            return refuse('not_enough_credits');
        addCredits(world, from, -payload.credits);
        addCredits(world, to, payload.credits);
        return OK;
    }),
    giveUnit: (table, sender, payload) => gift(table, sender, payload, (world, from, to, giver) => {
        const unit = world.store.pawn(payload.unit);
        if (unit?.kind !== 'defender' || unit.seat !== from.seat)
            return refuse('not_owner');
        if (spotsLeft(world, to.seat) <= 0)
            return refuse('spot_limit');
        if (!canSpare(world, giver, worthOfUnit(world, unit)))
            return refuse('not_enough_credits');
        transferUnit(world, unit, to.seat);
        return OK;
    }),
    pause(table, { seat }) {
        if (!seat)
            return refuse('spectator');
        if (phaseOf(table) !== 'running')
            return refuse('not_running');
        if (seat.pausesLeft === 0)
            return refuse('no_pauses_left');
        seat.pausesLeft--;
        table.pause = briefPause(seat.index);
        return OK;
    },
    vote(table, { seat, allowances }, { topic, yes, wave }) {
        if (!seat)
            return refuse('spectator');
        const reason = topicRefusal(table, topic);
        if (reason)
            return refuse(reason);
        const isLate = topic === 'wave' && wave !== undefined && wave <= (table.world?.data.wavesBegun ?? 0);
        if (isLate)
            return refuse('already_running');
        if (!spend(allowances, 'vote', table.clockTicks))
            return refuse('rate_limited');
        castVote(table, seat, topic, yes);
        return OK;
    },
};
