import { levelOf } from '@holdline/shared/content/pack';
import { freeSeatIndexes } from './seats.ts';
import { hasEnded, phaseOf, seatAt, spectatorCount } from './table.ts';
function gameOf({ pack, lobby, world, }) {
    const { level, difficulty, mode } = lobby;
    return { level, levelName: levelOf(pack, level).name, difficulty, mode, wave: world?.data.wavesBegun ?? 0 };
}
export function summaryOf(table) {
    const { lobby } = table;
    return {
        ...gameOf(table),
        host: seatAt(table, lobby.hostSeat)?.name ?? '',
        phase: phaseOf(table),
        players: lobby.seats.filter((seat) => seat.holder !== 'vacant').length,
        freeSeats: lobby.seatsOpen && !hasEnded(table) ? freeSeatIndexes(table).length : 0,
        spectators: spectatorCount(table),
    };
}
export function resultOf(table) {
    const { world } = table;
    if (!world?.data.outcome)
        return null;
    const { outcome, tick, kills, leaks } = world.data;
    const { Health, HealthMax } = world.keep.attributes;
    const players = table.lobby.seats.map(({ index, name, holder }) => {
        const { damage = 0, healing = 0, blocks = 0 } = world.store.commander(index)?.score ?? {};
        return { name, bot: holder !== 'person', damage: Math.round(damage), healing: Math.round(healing), blocks };
    });
    const keep = { homeHp: Health, homeHpMax: HealthMax };
    return { ...gameOf(table), ...keep, pack: table.pack.hash, outcome, ticks: tick, kills, leaks, players };
}
