import { levelOf } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { DEFAULT_MATCH_LIMITS } from '../../match/host.ts';
import { Match } from '../../match/match.ts';
import { playSeat } from '../autopilot.ts';
import { readTurn, TICKS_PER_TURN } from '../read-turn.ts';
/** A fight that neither side can finish is called off this long after the last enemy was due. */
const STALEMATE_SECONDS = 900;
function offlineHost() {
    let tokens = 0;
    return {
        limits: DEFAULT_MATCH_LIMITS,
        newToken: () => `token-${tokens++}`,
        send: () => { },
        dismiss: () => { },
        autopilot: playSeat,
        openRematch: () => Promise.resolve(null),
    };
}
function timeLimitTicks(pack, levelNumber) {
    const { prepTime, waves } = levelOf(pack, levelNumber);
    let seconds = prepTime + STALEMATE_SECONDS;
    for (const { nextWaveInterval, spawnInterval, enemyTypes } of waves)
        seconds += nextWaveInterval + spawnInterval * Object.values(enemyTypes).reduce((sum, count) => sum + count, 0);
    return toTicks(seconds);
}
function requesterFor(match, connection) {
    return ((type, payload) => {
        const answer = match.request(connection, type, payload);
        match.replicate();
        return Promise.resolve(answer);
    });
}
/** Plays a real match with no sockets or timers. `watch` gets the world before anything has happened in it. */
export async function playLevel(pack, game, watch) {
    const { level, difficulty, seed, bots } = game;
    const match = Match.create(pack, { level, difficulty, seed, mode: 'campaign', public: false }, offlineHost());
    // A match with nobody in it would pause.
    const seats = (bots.length > 0 ? bots : [null]).map((bot, seat) => {
        match.join(String(seat), { name: `Bot ${seat + 1}`, bot: true });
        return { bot, seat, memory: {}, request: requesterFor(match, String(seat)) };
    });
    for (const { request } of seats)
        await request('ready');
    const world = match.world;
    watch?.(world);
    const limit = timeLimitTicks(pack, level);
    for (let ticks = 0; world.data.outcome === null && ticks < limit; ticks++) {
        if (ticks % TICKS_PER_TURN === 0) {
            match.replicate();
            for (const { bot, seat, memory, request } of seats) {
                const turn = bot && readTurn({ pack, state: match.state, seat, tick: world.data.tick, memory, request });
                if (turn)
                    await bot(turn);
            }
        }
        match.tick();
    }
    return world;
}
