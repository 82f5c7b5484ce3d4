import { localText } from '@holdline/shared/content/text';
import { enemiesIn } from './data/levels.ts';
import { count, LIMITS } from './limits.ts';
import { routeLengths } from './route-graph.ts';
function summariseLevel(level, lengths) {
    return {
        name: localText(level.name),
        waypoints: level.waypoints.length,
        starts: level.starts.length,
        meleeSpots: level.spots.filter(({ kind }) => kind === 'melee').length,
        rangedSpots: level.spots.filter(({ kind }) => kind === 'ranged').length,
        enemies: level.waves.reduce((sum, wave) => sum + enemiesIn(wave), 0),
        routeLengths: lengths.map((length) => Math.round(length * 10) / 10),
    };
}
export function summarise({ loaded, errors, warnings }) {
    const summary = { ok: loaded !== null, errors, warnings: [...warnings], levels: [] };
    for (const [index, level] of (loaded?.pack.levels ?? []).entries()) {
        const lengths = routeLengths(level, LIMITS.routesListed + 1);
        if (lengths.length > LIMITS.routesListed)
            summary.warnings.push(`level ${index + 1}: its forks make more routes than the limit of ${count(LIMITS.routesListed)} listed, so only the shortest are. Enemies take them all.`);
        summary.levels.push(summariseLevel(level, lengths.slice(0, LIMITS.routesListed)));
    }
    return summary;
}
