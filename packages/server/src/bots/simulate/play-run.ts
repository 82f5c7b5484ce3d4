import { defenderClass, type Pack } from '@holdline/shared/content/pack';
import { rosterOf } from '@holdline/shared/rules/placement';
import { toSeconds } from '@holdline/shared/rules/time';
import type { Instigator } from '../../sim/entity.ts';
import { Heroes } from '../../sim/queries.ts';
import type { EndEvent, MatchEvent } from '../../sim/scenario/event-types.ts';
import type { World } from '../../sim/world.ts';
import { playLevel, type Game } from './play-level.ts';

/** The row that lists damage by players' powers. No class can have this id. */
const POWERS = '(powers)';

export interface ClassFigures {
  placed: number;
  damage: number;
  healing: number;
}

/** What happened in one run, as plain data that can pass between threads. */
export interface Run {
  seed: number;
  /** One for each match. Only an expedition has several. */
  stages: { seconds: number; waves: number; isWon: boolean }[];
  /** The lines that open an expedition's stages. */
  stageLines: MatchEvent[];
  end: EndEvent;
  counts: { falls: number; rescues: number; combos: number };
  classes: Map<string, ClassFigures>;
  leaksByEnemy: Map<string, number>;
  /** The ids of the classes on offer. */
  offered: Set<string>;
}

type Events = Pick<Run, 'counts' | 'classes' | 'leaksByEnemy' | 'offered'>;

function record(pack: Pack, world: World, isFirst: boolean, { counts, classes, leaksByEnemy, offered }: Events): void {
  const recordOf = ({ blueprint }: Instigator): ClassFigures => {
    const id = defenderClass(pack, blueprint) ? blueprint : POWERS;
    let found = classes.get(id);
    if (!found) classes.set(id, (found = { placed: 0, damage: 0, healing: 0 }));
    return found;
  };
  const { events, level, entities } = world;
  if (isFirst) for (const hero of entities.query(Heroes)) recordOf(hero).placed++;
  for (const { id } of rosterOf(pack, level)) offered.add(id);
  events.on('spawn', ({ pawn }) => {
    if (pawn.defender && pawn.spot !== undefined) recordOf(pawn).placed++;
  });
  events.on('damage', ({ source, target, amount }) => {
    if (target.enemy && source.seat >= 0) recordOf(source).damage += amount;
  });
  events.on('heal', ({ source, target, amount }) => {
    if (target.defender && source.seat >= 0) recordOf(source).healing += amount;
  });
  events.on('teamCombo', () => counts.combos++);
  events.on('revive', ({ rescuer }) => rescuer && counts.rescues++);
  events.on('removed', ({ pawn, removal }) => {
    if (removal === 'down') counts.falls++;
    if (removal === 'leak') leaksByEnemy.set(pawn.blueprint, (leaksByEnemy.get(pawn.blueprint) ?? 0) + 1);
  });
}

export async function playRun(pack: Pack, game: Game): Promise<Run> {
  const counts = { falls: 0, rescues: 0, combos: 0 };
  const events: Events = { counts, classes: new Map(), leaksByEnemy: new Map(), offered: new Set() };
  const worlds: World[] = [];
  const lines: MatchEvent[] = [];
  await playLevel(
    pack,
    game,
    (world) => record(pack, world, worlds.push(world) === 1, events),
    (line) => (line.event === 'stage' || line.event === 'boons' || line.event === 'end') && lines.push(line),
  );
  const stages = worlds.map(({ data }) => ({
    seconds: toSeconds(Math.max(data.tick - 1, 0)),
    waves: data.wavesBegun,
    isWon: data.outcome === 'won',
  }));
  return { seed: game.seed, stages, stageLines: lines.slice(0, -1), end: lines.at(-1) as EndEvent, ...events };
}
