import { OK, refuse } from '@holdline/shared/protocol/answers';
import { fillSeat } from '../seats.ts';
import { startBattle } from '../start.ts';
import type { Handlers } from './handler.ts';

export const hostHandlers: Handlers<'start' | 'addBot'> = {
  start: {
    run(context) {
      startBattle(context);
      return OK;
    },
  },

  addBot: {
    run(context) {
      const seat = fillSeat(context, null);
      return seat ? { ok: true, seat: seat.index } : refuse('no_free_seat');
    },
  },
};
