import { levelOf } from '@holdline/shared/content/pack';
import { creditsAt, wholeCredits } from '@holdline/shared/rules/cost';
import { distanceAt } from '@holdline/shared/rules/motion';
import { spotShare } from '@holdline/shared/rules/placement';
import { pointAlong, routeOf } from '@holdline/shared/rules/route';
export const TICKS_PER_TURN = 10;
function readFighter(entity, { x, y }, unitRadius) {
    const { id, level, rarity, health, healthMax, attackDamage, defense, actions } = entity;
    const reach = entity.range + unitRadius;
    return { id, class: entity.class, x, y, level, rarity, health, healthMax, attackDamage, defense, reach, actions };
}
function readUnit(entity, unitRadius) {
    return Object.assign(readFighter(entity, entity, unitRadius), { owner: entity.owner, spot: entity.spot });
}
function readEnemy(entity, unitRadius, level, tick) {
    const route = routeOf(level, entity.route);
    const distance = distanceAt(entity, tick);
    return Object.assign(readFighter(entity, pointAlong(route, distance), unitRadius), {
        route: route.key,
        distanceLeft: Math.max(route.length - distance, 0),
        speed: entity.speed,
        blocker: entity.blocker,
    });
}
function readPlayers(state, tick) {
    const players = [];
    state.players.forEach((player) => {
        const { seat, income, rage, actions } = player;
        players.push({ seat, credits: wholeCredits(creditsAt(player, tick)), income, rage, actions });
    });
    return players.sort((a, b) => a.seat - b.seat);
}
/** Evaluates the replicated state for one seat, or gives null if nobody sits there. */
export function readTurn({ pack, state, seat, tick, memory, request }) {
    const players = readPlayers(state, tick);
    const me = players.find((player) => player.seat === seat);
    if (!me)
        return null;
    const level = levelOf(pack, state.level);
    const units = [];
    const enemies = [];
    state.entities.forEach((entity) => {
        if (entity.kind === 'defender')
            units.push(readUnit(entity, pack.rules.unitRadius));
        else
            enemies.push(readEnemy(entity, pack.rules.unitRadius, level, tick));
    });
    // A map's order depends on when it was joined or restored.
    for (const fighters of [units, enemies])
        fighters.sort((a, b) => a.id - b.id);
    const taken = new Set(units.map((unit) => unit.spot));
    const mayPlace = units.filter((unit) => unit.owner === seat).length < spotShare(level, players.length);
    const freeSpots = mayPlace ? level.spots.filter((spot) => !taken.has(spot.id)) : [];
    const combos = [];
    state.combos.forEach((window, id) => combos.push({ id, step: window.step, seat: window.seat }));
    const { difficulty, wave, homeHp } = state;
    const match = { pack, level, difficulty, tick, wave, homeHp, players, units, enemies, combos };
    return Object.assign(match, { me, freeSpots, memory, request });
}
