import type { ClassFigures, Run } from './play-run.ts';

export interface Summary {
  runs: number;
  wins: number;
  /** From 0 to 1. */
  winRate: number;
  /** This and the figures below are means over the runs. */
  leaks: number;
  kills: number;
  homeHp: number;
  seconds: number;
  /** The waves that began, and the matches that were won, of which an expedition has one for each stage. */
  waves: number;
  stagesWon: number;
  /** Heroes that went down, those that a teammate raised, and team combos that fired. */
  falls: number;
  rescues: number;
  combos: number;
  /** By class or hero. A hero counts as placed once. */
  classes: Record<string, ClassFigures>;
  leaksByEnemy: Record<string, number>;
  /** The classes on offer that were placed in no run. */
  neverBought: string[];
}

/** Adds up any number of runs. The order in which they are added decides the order of the summary's keys. */
export class Tally {
  private readonly totals = {
    runs: 0,
    wins: 0,
    leaks: 0,
    kills: 0,
    homeHp: 0,
    seconds: 0,
    waves: 0,
    stagesWon: 0,
    falls: 0,
    rescues: 0,
    combos: 0,
  };
  private readonly classes = new Map<string, ClassFigures>();
  private readonly leaks = new Map<string, number>();
  private readonly offered = new Set<string>();

  add({ end, stages, counts, classes, leaksByEnemy, offered }: Run): void {
    const { totals } = this;
    totals.runs++;
    totals.wins += Number(end.outcome === 'won');
    for (const name of ['homeHp', 'leaks', 'kills'] as const) totals[name] += end[name];
    for (const name of ['falls', 'rescues', 'combos'] as const) totals[name] += counts[name];
    for (const { seconds, waves, isWon } of stages) {
      totals.seconds += seconds;
      totals.waves += waves;
      totals.stagesWon += Number(isWon);
    }
    for (const [id, { placed, damage, healing }] of classes) {
      const figures = this.classes.get(id) ?? { placed: 0, damage: 0, healing: 0 };
      this.classes.set(id, figures);
      figures.placed += placed;
      figures.damage += damage;
      figures.healing += healing;
    }
    for (const [id, count] of leaksByEnemy) this.leaks.set(id, (this.leaks.get(id) ?? 0) + count);
    for (const id of offered) this.offered.add(id);
  }

  summary(): Summary {
    const { runs, wins, leaks, kills, homeHp, seconds, waves, stagesWon, falls, rescues, combos } = this.totals;
    const mean = (total: number): number => Math.round((100 * total) / runs) / 100;
    const classes = [...this.classes]
      .sort(([, a], [, b]) => b.damage - a.damage)
      .map(([id, sum]) => [id, { placed: mean(sum.placed), damage: mean(sum.damage), healing: mean(sum.healing) }]);
    return {
      runs,
      wins,
      winRate: wins / runs,
      leaks: mean(leaks),
      kills: mean(kills),
      homeHp: mean(homeHp),
      seconds: mean(seconds),
      waves: mean(waves),
      stagesWon: mean(stagesWon),
      falls: mean(falls),
      rescues: mean(rescues),
      combos: mean(combos),
      classes: Object.fromEntries(classes),
      leaksByEnemy: Object.fromEntries([...this.leaks].map(([id, total]) => [id, mean(total)])),
      neverBought: [...this.offered].filter((id) => !this.classes.get(id)?.placed),
    };
  }
}
