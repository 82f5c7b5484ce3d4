import { lookup } from '@holdline/shared/content/pack';
import { OK, refuse, type Answer } from '@holdline/shared/protocol/answers';
import { seatAt, type MatchContext } from '../context.ts';
import { heroOfSeat } from '../heroes.ts';
import { runCommand } from '../journal.ts';
import type { Seat } from '../snapshot.ts';
import type { Handlers } from './handler.ts';

function chooseInBattle(context: MatchContext, seat: Seat, hero: string): Answer {
  // Asking for the hero that it has is harmless, so a request that is sent twice is not refused.
  if (!seat.mayChooseHero && hero !== heroOfSeat(context, seat)) return refuse('not_in_lobby');
  const answer = runCommand(context, seat.index, 'changeHero', { hero });
  if (answer.ok) seat.mayChooseHero = false;
  return answer;
}

export const heroHandlers: Handlers<'chooseHero'> = {
  chooseHero: {
    isValid: ({ pack }, { hero }) => lookup(pack.heroes, hero) !== undefined,
    run(context, sender, { hero, seat: index = sender.seat.index }) {
      const seat = seatAt(context, index);
      if (seat !== sender.seat && sender.seat.index !== context.lobby.hostSeat) return refuse('not_host');
      if (!seat || (seat !== sender.seat && seat.holder !== 'bot')) return refuse('invalid');
      const answer = context.world ? chooseInBattle(context, seat, hero) : OK;
      if (answer.ok) seat.hero = hero;
      return answer;
    },
  },
};
