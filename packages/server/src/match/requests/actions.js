import { levelOf } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { isValidStart, isValidStop } from '../../sim/commands.ts';
import { answerOnce } from '../answer-log.ts';
import { runCommand } from '../journal.ts';
import { inBattle, whileRunning } from './handler.ts';
export const actionHandlers = {
    startAction(table, { seat }, command) {
        const valid = isValidStart(table.pack, levelOf(table.pack, table.lobby.level), command);
        if (!seat)
            return refuse(valid ? 'spectator' : 'invalid');
        return answerOnce(seat.answers, command.seq, () => {
            if (!valid)
                return refuse('invalid');
            if (command.health !== undefined && table.lobby.mode !== 'practice')
                return refuse('not_practice');
            return whileRunning(table, seat, (world, commander) => runCommand(table.journal, world, commander, 'start', command));
        });
    },
    stopAction(table, { seat }, command) {
        const valid = isValidStop(table.pack, command);
        if (!seat)
            return refuse(valid ? 'spectator' : 'invalid');
        return answerOnce(seat.answers, command.seq, () => {
            if (!valid)
                return refuse('invalid');
            return (command.cancel ? inBattle : whileRunning)(table, seat, (world, commander) => runCommand(table.journal, world, commander, 'stop', command));
        });
    },
};
