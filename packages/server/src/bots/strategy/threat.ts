import type { Wave } from '@holdline/shared/content/level';
import { required, type EnemyClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import type { Route } from '@holdline/shared/rules/route';
import { startsFor } from '@holdline/shared/rules/starts';
import { waveAt } from '@holdline/shared/rules/waves';
import type { Turn } from '../api/turn.ts';
import type { Findings, FoeReport } from '../trials/findings.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';
import type { Opponent } from './stat-sheet.ts';

const WAVES_AHEAD = 2;
/** An enemy that needs a certain kind of defender counts from this far ahead, and for more as the spots run out. */
const FAR_AHEAD = { waves: 12, leastWeight: 0.15, mostWeight: 0.4 };
/** A route that no coming wave uses may still be used later. */
const QUIET_ROUTE_WEIGHT = 0.02;
/** How much more a bot values the routes from its own start than those from a teammate's. */
const OWN_START_WEIGHT = 1.15;
/** An enemy that can't be held is under fire for less long. */
const UNBLOCKABLE_WEIGHT = 4;

/** Enemies that call for the same defence. */
export interface Group extends Opponent {
  /** Of all the danger to the keep. */
  share: number;
  /** How much each route matters to this seat. */
  routeWeights: number[];
  /** Null for the group of all those against which a class's stats hold. */
  report: FoeReport | null;
}

/** The average enemy of this wave and the next ones. */
export interface Threat {
  hp: number;
  atk: number;
  groups: Group[];
  /** The share of them that shoot. */
  rangedShare: number;
  /** How much each route matters to this seat's blockers and healers. It is 0 for a flight path. */
  roadWeights: number[];
}

/** The starts are shared out among the players in seat order. */
function isOwnStart({ level, players, me }: Turn<object>, start: number): boolean {
  const groups = Math.min(level.starts.length, players.length);
  return level.starts.indexOf(start) % groups === players.indexOf(me) % groups;
}

function dangerOf({ hp, lives }: EnemyClass, homeHp: number, report: FoeReport | null): number {
  // A swarm is worse than its HP says, as each blow kills at most one. One whose leak is free must still be killed if it is held.
  return (
    Math.sqrt(hp) * Math.max(Math.min(lives, homeHp), 0.1) * (report?.isBlockable === false ? UNBLOCKABLE_WEIGHT : 1)
  );
}

/** How many enemies come from each start. */
class Traffic {
  total = 0;
  private readonly counts = new Map<number, number>();

  constructor(private readonly turn: Turn<object>) {}

  add({ starts }: Wave, enemy: EnemyClass, count: number): void {
    const taken = sample(startsFor(this.turn.level, starts, enemy), MAX_CONSIDERED.routes);
    for (const start of taken) this.counts.set(start, (this.counts.get(start) ?? 0) + count / taken.length);
    this.total += count;
  }

  /** How much each route matters to this seat. A flight path matters only for those that take it. */
  weigh(routes: Route[]): number[] {
    return routes.map(({ waypoints }) => {
      const start = waypoints[0]?.id ?? 0;
      const chance = waypoints.reduce((product, { next }) => product / Math.max(next.length, 1), 1);
      const least = waypoints[0]?.air ? 0 : QUIET_ROUTE_WEIGHT;
      const share = least + (this.counts.get(start) ?? 0) / Math.max(this.total, 1);
      return chance * share * (isOwnStart(this.turn, start) ? OWN_START_WEIGHT : 1);
    });
  }
}

function groupEnemies(turn: Turn<object>, { foes }: Findings, routes: Route[]): Group[] {
  const { pack, level, wave: wavesBegun, homeHp, units } = turn;
  const farWeight = Math.min(
    FAR_AHEAD.leastWeight + units.length / Math.max(level.spots.length, 1),
    FAR_AHEAD.mostWeight,
  );
  const sums = new Map<FoeReport | null, Opponent & { danger: number; traffic: Traffic }>();
  const end = wavesBegun + (foes.size > 0 ? FAR_AHEAD.waves : WAVES_AHEAD);
  for (let index = Math.max(wavesBegun - 1, 0); index < end; index++) {
    const isNear = index < wavesBegun + WAVES_AHEAD;
    const wave = isNear ? waveAt(level, index) : level.waves[index];
    if (!wave) break;
    const factor = statFactor(pack.rules, wave.enemyLevel, wave.enemyRarity);
    for (const [id, listed] of Object.entries(wave.enemyTypes)) {
      const report = foes.get(id) ?? null;
      if (listed === 0 || !(isNear || report)) continue;
      const enemy = required(pack.enemies, id);
      const count = isNear ? listed : listed * farWeight;
      const sum = sums.get(report) ?? { danger: 0, atk: 0, def: 0, res: 0, traffic: new Traffic(turn) };
      sum.danger += count * dangerOf(enemy, homeHp, report);
      sum.atk += count * factor * enemy.atk;
      sum.def += count * factor * enemy.def;
      sum.res += count * enemy.res;
      sum.traffic.add(wave, enemy, count);
      sums.set(report, sum);
    }
  }
  const allDanger = [...sums.values()].reduce((total, { danger }) => total + danger, 0);
  if (allDanger === 0)
    return [{ share: 1, atk: 1, def: 0, res: 0, report: null, routeWeights: new Traffic(turn).weigh(routes) }];
  return [...sums].map(([report, { danger, atk, def, res, traffic }]) => ({
    share: danger / allDanger,
    atk: atk / traffic.total,
    def: def / traffic.total,
    res: res / traffic.total,
    report,
    routeWeights: traffic.weigh(routes),
  }));
}

export function assessThreat(turn: Turn<object>, findings: Findings, routes: Route[]): Threat {
  const { pack, level } = turn;
  const total = { hp: 0, atk: 0, ranged: 0 };
  const traffic = new Traffic(turn);
  for (let index = Math.max(turn.wave - 1, 0); index < turn.wave + WAVES_AHEAD; index++) {
    const wave = waveAt(level, index);
    if (!wave) continue;
    const factor = statFactor(pack.rules, wave.enemyLevel, wave.enemyRarity);
    for (const [id, count] of Object.entries(wave.enemyTypes)) {
      const enemy = required(pack.enemies, id);
      total.ranged += enemy.ranged ? count : 0;
      total.hp += count * factor * enemy.hp;
      total.atk += count * factor * enemy.atk;
      traffic.add(wave, enemy, count);
    }
  }
  const count = Math.max(traffic.total, 1);
  return {
    hp: Math.max(total.hp / count, 1),
    atk: Math.max(total.atk / count, 1),
    groups: groupEnemies(turn, findings, routes),
    rangedShare: total.ranged / count,
    roadWeights: traffic.weigh(routes).map((weight, route) => (routes[route]?.waypoints[0]?.air ? 0 : weight)),
  };
}
