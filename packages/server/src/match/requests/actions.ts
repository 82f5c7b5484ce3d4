import { levelOf } from '@holdline/shared/content/pack';
import { isValidStart, isValidStop } from '../../sim/commands/action-checks.ts';
import { conditionRefusal } from './conditions.ts';
import type { Handlers } from './handler.ts';

export const actionHandlers: Handlers<'startAction' | 'stopAction'> = {
  startAction: {
    isValid: ({ pack, lobby }, payload) => isValidStart(pack, levelOf(pack, lobby.level), payload),
    check: (context, _sender, { health }) =>
      conditionRefusal(context, health === undefined ? ['running'] : ['practice', 'running']),
  },

  stopAction: {
    isValid: ({ pack }, payload) => isValidStop(pack, payload),
    // Cancelling has no effect on the field, so it is also allowed during a pause.
    check: (context, _sender, { cancel }) => conditionRefusal(context, [cancel ? 'battle' : 'running']),
  },
};
