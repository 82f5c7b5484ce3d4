import { refuse } from '@holdline/shared/protocol/answers';
import { openRematch } from '../rematch.ts';
import type { Handlers } from './handler.ts';

export const rematchHandlers: Handlers<'rematch'> = {
  rematch: {
    isValid: ({ pack, lobby }, { level = lobby.level }) => level <= pack.levels.length,
    async run(context, { seat }, { level = context.lobby.level }) {
      const code = await openRematch(context, seat, level);
      return code === '' ? refuse(context.env.isDraining() ? 'draining' : 'unavailable') : { ok: true, code };
    },
  },
};
