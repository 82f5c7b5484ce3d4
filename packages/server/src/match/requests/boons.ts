import { OK, refuse } from '@holdline/shared/protocol/answers';
import type { Handlers } from './handler.ts';

export const boonHandlers: Handlers<'chooseBoon'> = {
  chooseBoon: {
    run({ lobby: { run } }, { seat }, { boon }) {
      if (!run?.offers[seat.index]?.includes(boon)) return refuse('invalid');
      run.picks[seat.index] = boon;
      return OK;
    },
  },
};
