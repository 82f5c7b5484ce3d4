const KEPT_LINES = 50;
/** Each channel has its own lines, so that a crowd of spectators can't push out the players'. */
export function keepLine(table, line) {
    const sameChannel = table.chat.filter((record) => record.line.channel === line.channel);
    if (sameChannel.length >= KEPT_LINES)
        table.chat.splice(table.chat.indexOf(sameChannel[0]), 1);
    table.chat.push({ line, party: table.lobby.seats.map((seat) => seat.token) });
}
export function linesFor(table, { seat }) {
    const mayRead = ({ line, party }) => seat ? line.channel === 'players' && party.includes(seat.token) : line.channel === 'spectators';
    return table.chat.filter(mayRead).map((record) => record.line);
}
