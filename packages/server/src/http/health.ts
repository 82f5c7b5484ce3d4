import { Router } from 'express';
import { REACH_ROUTE } from '../matchmaking/cluster/peers.ts';
import type { Metrics } from '../metrics.ts';

/** `listProblems` returns what an operator should look into. */
export function healthRoutes(metrics: Metrics, listProblems: () => string[]): Router {
  return Router()
    .get('/healthz', (_, response) => {
      response.json({ ok: true });
    })
    .get('/readyz', (_, response) => {
      const problems = listProblems();
      response.status(problems.length > 0 ? 503 : 200).json({ ok: problems.length === 0, problems });
    })
    .get('/metrics', async (_, response) => {
      response.type(metrics.registry.contentType).send(await metrics.render());
    });
}

/** Tells another node of the cluster whether this one can write to Redis. */
export function reachRoute(canReachRedis: () => Promise<boolean>): Router {
  return Router().get(REACH_ROUTE, async (_, response) => {
    const ok = await canReachRedis();
    response.status(ok ? 200 : 503).json({ ok });
  });
}
