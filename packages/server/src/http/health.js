import { Router } from 'express';
/** Whatever an operator should look into. */
export function problemsOf({ rooms, plugins }, cluster) {
    return [
        rooms.isStopping && 'The server is stopping.',
        cluster?.isReachable === false && 'Redis does not answer.',
        rooms.ticker.isOverloaded && 'Ticks are running late.',
        ...plugins.flatMap((plugin) => plugin.problems?.() ?? []),
    ].filter((problem) => problem !== false);
}
export function healthRoutes(parts, cluster) {
    return Router()
        .get('/healthz', (_, response) => {
        response.json({ ok: true });
    })
        .get('/readyz', (_, response) => {
        const problems = problemsOf(parts, cluster);
        response.status(problems.length > 0 ? 503 : 200).json({ ok: problems.length === 0, problems });
    })
        .get('/metrics', async (_, response) => {
        response.type(parts.metrics.registry.contentType).send(await parts.metrics.render());
    });
}
