import { required, type EnemyClass } from '@holdline/shared/content/pack';
import { statFactor } from '@holdline/shared/rules/cost';
import type { Route } from '@holdline/shared/rules/route';
import { waveAt } from '@holdline/shared/rules/waves';
import type { Turn } from '../api/turn.ts';
import type { Findings, FoeReport } from '../trials/findings.ts';

const WAVES_AHEAD = 2;
/** An enemy that needs a certain kind of defender counts from this far ahead, and for more as the spots run out. */
const FAR_AHEAD = { waves: 12, leastWeight: 0.15 };
/** A route that no coming wave uses may still be used later. */
const QUIET_ROUTE_WEIGHT = 0.02;
/** How much more a bot values the routes from its own start than those from a teammate's. */
const OWN_START_WEIGHT = 1.15;

/** Enemies that call for the same defence. */
export interface Group {
  /** Of all the danger to the keep. */
  share: number;
  atk: number;
  def: number;
  /** Null for the group of all those against which a class's stats hold. */
  report: FoeReport | null;
}

/** The average enemy of this wave and the next ones, and how much each route matters to this seat. */
export interface Threat {
  hp: number;
  atk: number;
  groups: Group[];
  /** The share of them that shoot. */
  rangedShare: number;
  routeWeights: number[];
}

/** The starts are shared out among the players in seat order. */
function isOwnStart({ level, players, me }: Turn<object>, start: number): boolean {
  const groups = Math.min(level.starts.length, players.length);
  return level.starts.indexOf(start) % groups === players.indexOf(me) % groups;
}

function dangerOf({ hp, lives }: EnemyClass, homeHp: number): number {
  // One whose leak is free must still be killed if it is held.
  return hp * Math.max(Math.min(lives, homeHp), 0.1);
}

function groupEnemies({ pack, level, wave: wavesBegun, homeHp, units }: Turn<object>, { foes }: Findings): Group[] {
  const farWeight = Math.min(FAR_AHEAD.leastWeight + (2 * units.length) / Math.max(level.spots.length, 1), 1);
  const sums = new Map<FoeReport | null, { danger: number; count: number; atk: number; def: number }>();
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
      const sum = sums.get(report) ?? { danger: 0, count: 0, atk: 0, def: 0 };
      sum.danger += count * dangerOf(enemy, homeHp);
      sum.count += count;
      sum.atk += count * factor * enemy.atk;
      sum.def += count * factor * enemy.def;
      sums.set(report, sum);
    }
  }
  const allDanger = [...sums.values()].reduce((total, { danger }) => total + danger, 0);
  if (allDanger === 0) return [{ share: 1, atk: 1, def: 0, report: null }];
  return [...sums].map(([report, { danger, count, atk, def }]) => ({
    share: danger / allDanger,
    atk: atk / count,
    def: def / count,
    report,
  }));
}

export function assessThreat(turn: Turn<object>, findings: Findings, routes: Route[]): Threat {
  const { pack, level } = turn;
  const total = { count: 0, hp: 0, atk: 0, ranged: 0 };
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
    groups: groupEnemies(turn, findings),
    rangedShare: total.ranged / count,
    routeWeights,
  };
}
