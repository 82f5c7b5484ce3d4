import { required } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import type { Route } from '@holdline/shared/rules/route';
import { waveAt } from '@holdline/shared/rules/waves';
import type { Turn } from '../api/turn.ts';

const WAVES_AHEAD = 2;
/** A route that no coming wave uses may still be used later. */
const QUIET_ROUTE_WEIGHT = 0.02;
/** How much more a bot values the routes from its own start than those from a teammate's. */
const OWN_START_WEIGHT = 1.15;

/** The average enemy of this wave and the next ones, and how much each route matters to this seat. */
export interface Threat {
  hp: number;
  atk: number;
  def: number;
  /** The share of them that shoot. */
  rangedShare: number;
  routeWeights: number[];
}

/** The starts are shared out among the players in seat order. */
function isOwnStart({ level, players, me }: Turn<object>, start: number): boolean {
  const groups = Math.min(level.starts.length, players.length);
  return level.starts.indexOf(start) % groups === players.indexOf(me) % groups;
}

export function assessThreat(turn: Turn<object>, routes: Route[]): Threat {
  const { pack, level } = turn;
  const total = { count: 0, hp: 0, atk: 0, def: 0, ranged: 0 };
  const countByStart = new Map<number, number>();
  const consideredStarts = new Set(routes.map(({ waypoints }) => waypoints[0]?.id));
  for (let index = Math.max(turn.wave - 1, 0); index < turn.wave + WAVES_AHEAD; index++) {
    const wave = waveAt(level, index);
    if (!wave) continue;
    const factor = statFactor(pack.rules, wave.enemyLevel, wave.enemyRarity);
    const starts = wave.starts.filter((start) => consideredStarts.has(start));
    for (const [id, count] of Object.entries(wave.enemyTypes)) {
      const enemy = required(pack.enemies, id);
      total.count += count;
      total.ranged += enemy.ranged ? count : 0;
      total.hp += count * factor * enemy.hp;
      total.atk += count * factor * enemy.atk;
      total.def += count * factor * enemy.def;
      for (const start of starts) countByStart.set(start, (countByStart.get(start) ?? 0) + count / wave.starts.length);
    }
  }
  const count = Math.max(total.count, 1);
  const routeWeights = routes.map(({ waypoints }) => {
    const start = waypoints[0]?.id ?? 0;
    const chance = waypoints.reduce((product, { next }) => product / Math.max(next.length, 1), 1);
    const traffic = QUIET_ROUTE_WEIGHT + (countByStart.get(start) ?? 0) / count;
    return chance * traffic * (isOwnStart(turn, start) ? OWN_START_WEIGHT : 1);
  });
  return {
    hp: Math.max(total.hp / count, 1),
    atk: Math.max(total.atk / count, 1),
    def: total.def / count,
    rangedShare: total.ranged / count,
    routeWeights,
  };
}
