import { levelOf, lookup } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { MAX_CHAT_LENGTH, NO_SEAT } from '@holdline/shared/protocol/constants';
import { hashOf } from '../../sim/create-world.ts';
import { spend } from '../allowance.ts';
import { keepLine, linesFor } from '../chat.ts';
import { tidyText } from '../text.ts';
import { OK } from './handler.ts';
export function tell(table, type, message, hears = () => true) {
    for (const member of table.members.values())
        if (hears(member))
            table.host.send(member.id, type, message);
}
export const talkHandlers = {
    chat(table, { id, seat, name, allowances }, payload) {
        const text = tidyText(payload.text, MAX_CHAT_LENGTH);
        if (text === null)
            return refuse('too_long');
        if (text === '')
            return refuse('invalid');
        if (!spend(allowances, 'chat', table.clockTicks))
            return refuse('rate_limited');
        const from = seat
            ? { channel: 'players', sender: `player-${hashOf(seat.token)}`, seat: seat.index }
            : { channel: 'spectators', sender: id, seat: NO_SEAT };
        const line = { ...from, name, text };
        keepLine(table, line);
        tell(table, 'chat', line, (member) => (member.seat === null) === (seat === null));
        return OK;
    },
    chatLog: (table, sender) => ({ ok: true, lines: linesFor(table, sender) }),
    ping(table, { seat, allowances }, { x, y }) {
        if (!seat)
            return refuse('spectator');
        if (!spend(allowances, 'ping', table.clockTicks))
            return refuse('rate_limited');
        tell(table, 'ping', { seat: seat.index, x, y });
        return OK;
    },
    preview(table, sender, preview) {
        const { spots } = levelOf(table.pack, table.lobby.level);
        if (preview.class !== undefined && !lookup(table.pack.classes, preview.class))
            return refuse('invalid');
        if (preview.spot !== undefined && !spots.some(({ id }) => id === preview.spot))
            return refuse('invalid');
        if (!sender.seat)
            return refuse('spectator');
        if (!spend(sender.allowances, 'preview', table.clockTicks))
            return refuse('rate_limited');
        tell(table, 'preview', { seat: sender.seat.index, ...preview }, (member) => member.seat !== null && member !== sender);
        return OK;
    },
};
