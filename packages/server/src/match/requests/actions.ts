import { levelOf } from '@holdline/shared/content/pack';
import { isHeroOrder } from '@holdline/shared/rules/heroes';
import { isValidStart, isValidStop, powerOf } from '../../sim/commands/action-checks.ts';
import { isOnAutopilot } from '../context.ts';
import { runCommand } from '../journal.ts';
import { conditionRefusal } from './conditions.ts';
import type { Handlers } from './handler.ts';

export const actionHandlers: Handlers<'startAction' | 'stopAction'> = {
  startAction: {
    isValid: ({ pack, lobby }, payload) => isValidStart(pack, levelOf(pack, lobby.level), payload),
    check: (context, _sender, { health }) =>
      conditionRefusal(context, health === undefined ? ['running'] : ['practice', 'running']),
    run(context, { seat }, payload) {
      const answer = runCommand(context, seat.index, 'startAction', payload);
      if (answer.ok && seat.mayChooseHero && !isOnAutopilot(context, seat))
        seat.mayChooseHero = !isHeroOrder(context.pack, payload.action) && !powerOf(context.pack, payload.action);
      return answer;
    },
  },

  stopAction: {
    isValid: ({ pack }, payload) => isValidStop(pack, payload),
    // Cancelling has no effect on the field, so it is also allowed during a pause.
    check: (context, _sender, { cancel }) => conditionRefusal(context, [cancel ? 'battle' : 'running']),
  },
};
