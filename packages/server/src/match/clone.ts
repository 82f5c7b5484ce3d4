import type { Rate } from '@holdline/shared/protocol/requests';
import { restoreWorld } from '../sim/create-world.ts';
import type { TokenBucket } from '../token-bucket.ts';
import type { MatchContext } from './context.ts';
import type { MatchEnvironment } from './environment.ts';

interface Limited {
  rateLimits: Map<Rate, TokenBucket>;
}

function limitedIn({ seatRuntimes, connections }: Pick<MatchContext, 'seatRuntimes' | 'connections'>): Limited[] {
  return [...seatRuntimes, ...connections.values()];
}

/** An exact copy. Unlike a restore, it keeps the connections, votes, pause and rate limits. It has no journal. */
export function cloneContext(context: MatchContext, env: MatchEnvironment): MatchContext {
  const { pack, world, pings } = context;
  // One call keeps the references between seats and connections. What it can't copy is left out here.
  const copy = structuredClone({
    ...context,
    ...{ pack: null, env: null, world: null, pings: null },
    ...{ journal: null, checkpointAnswers: new Map(), openingRematch: null },
  });
  // A rate is found by its identity, and a bucket needs its class.
  const originals = limitedIn(context);
  for (const [index, { rateLimits }] of limitedIn(copy).entries()) {
    rateLimits.clear();
    for (const [rate, bucket] of originals[index]?.rateLimits ?? []) rateLimits.set(rate, bucket.clone());
  }
  return { ...copy, pack, env, world: world && restoreWorld(pack, world.data), pings: pings.clone() };
}
