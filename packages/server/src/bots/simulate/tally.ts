import { defenderClass, type Pack } from '@holdline/shared/content/pack';
import { rosterOf } from '@holdline/shared/rules/placement';
import { toSeconds } from '@holdline/shared/rules/time';
import type { Instigator } from '../../sim/entity.ts';
import { Heroes } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';
import { playLevel, type Game } from './play-level.ts';

/** The row that lists damage by players' powers. No class can have this id. */
const POWERS = '(powers)';

/** The mean of each figure over the runs. */
export interface ClassFigures {
  placed: number;
  damage: number;
  healing: number;
}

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

/** Adds up what happens in any number of runs. */
export class Tally {
  private readonly worlds = {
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
  /** The worlds of the run that is being played. */
  private readonly stages: World[] = [];
  private readonly offered = new Set<string>();

  constructor(private readonly pack: Pack) {}

  watch(world: World): void {
    const { events, level, entities } = world;
    this.stages.push(world);
    if (this.stages.length === 1) for (const hero of entities.query(Heroes)) this.figuresOf(hero).placed++;
    for (const { id } of rosterOf(this.pack, level)) this.offered.add(id);
    events.on('spawn', ({ pawn }) => {
      if (pawn.defender && pawn.spot !== undefined) this.figuresOf(pawn).placed++;
    });
    events.on('damage', ({ source, target, amount }) => {
      if (target.enemy && source.seat >= 0) this.figuresOf(source).damage += amount;
    });
    events.on('heal', ({ source, target, amount }) => {
      if (target.defender && source.seat >= 0) this.figuresOf(source).healing += amount;
    });
    events.on('teamCombo', () => this.worlds.combos++);
    events.on('revive', ({ rescuer }) => rescuer && this.worlds.rescues++);
    events.on('removed', ({ pawn, removal }) => {
      if (removal === 'down') this.worlds.falls++;
      if (removal === 'leak') this.leaks.set(pawn.blueprint, (this.leaks.get(pawn.blueprint) ?? 0) + 1);
    });
  }

  finish(last: World): void {
    const { worlds } = this;
    worlds.runs++;
    worlds.wins += Number(last.data.outcome === 'won');
    worlds.homeHp += last.keep.attributes.Health.value;
    for (const { data } of this.stages.splice(0)) {
      worlds.leaks += data.leaks;
      worlds.kills += data.kills;
      worlds.seconds += toSeconds(Math.max(data.tick - 1, 0));
      worlds.waves += data.wavesBegun;
      worlds.stagesWon += Number(data.outcome === 'won');
    }
  }

  summary(): Summary {
    const { runs, wins, leaks, kills, homeHp, seconds, waves, stagesWon, falls, rescues, combos } = this.worlds;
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

  private figuresOf({ blueprint }: Instigator): ClassFigures {
    const id = defenderClass(this.pack, blueprint) ? blueprint : POWERS;
    let figures = this.classes.get(id);
    if (!figures) this.classes.set(id, (figures = { placed: 0, damage: 0, healing: 0 }));
    return figures;
  }
}

/** Plays the game `runs` times, with the seeds from `game.seed` upward. */
export async function playRuns(
  pack: Pack,
  game: Game,
  runs: number,
  onRun?: (soFar: Summary) => void,
): Promise<Summary> {
  const tally = new Tally(pack);
  for (let run = 0; run < runs; run++) {
    tally.finish(await playLevel(pack, { ...game, seed: game.seed + run }, (world) => tally.watch(world)));
    onRun?.(tally.summary());
  }
  return tally.summary();
}
