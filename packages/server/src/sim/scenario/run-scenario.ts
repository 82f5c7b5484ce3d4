import type { Pack } from '@holdline/shared/content/pack';
import { isHeroOrder } from '@holdline/shared/rules/heroes';
import { ActionTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { startAction, stopAction } from '../actions/component.ts';
import { giveStatus } from '../combat/health.ts';
import { powerOf } from '../commands/action-checks.ts';
import { createWorld } from '../create-world.ts';
import type { Entity } from '../entity.ts';
import { heroOf } from '../heroes/find.ts';
import { NO_ENTITY_LIMIT } from '../limits.ts';
import { commanderAt } from '../party.ts';
import { spawnCommander } from '../prefabs/commander.ts';
import { spawnDefender } from '../prefabs/defender.ts';
import { spawnEnemy } from '../prefabs/enemy.ts';
import { spawnHero } from '../prefabs/hero.ts';
import type { Commander, Pawn } from '../queries.ts';
import { step as stepWorld } from '../step.ts';
import type { World } from '../world.ts';
import { checkScenario } from './check-scenario.ts';
import { endLine, logEvents, type LogLine } from './event-log.ts';
import { seatForHero, type Scenario, type ScenarioStep } from './scenario.ts';

/** A scenario's world, with the pawns that it has named. */
export interface Stage {
  world: World;
  names: Map<number, string>;
  pawns: Map<string, Pawn>;
}

function commanderOf(world: World, seat: number): Commander {
  return commanderAt(world, seat) ?? spawnCommander(world, seat);
}

type SpawnStep = Extract<ScenarioStep, { do: 'unit' | 'hero' | 'enemy' }>;

function spawn({ world, names, pawns }: Stage, step: SpawnStep): void {
  const named = (make: () => Pawn): void => {
    // Named ahead, so that its own `spawn` line has the name.
    if (step.name !== undefined) names.set(world.data.nextEntityId, step.name);
    const pawn = make();
    if (step.name !== undefined) pawns.set(step.name, pawn);
  };
  if (step.do === 'enemy') {
    const starts = step.start === undefined ? undefined : [step.start];
    named(() => spawnEnemy(world, step.class, { ...step, starts }));
  } else if (step.do === 'hero') {
    const commander = commanderOf(world, seatForHero(step, (seat) => heroOf(world, seat) !== undefined) ?? 0);
    named(() => spawnHero(world, commander, step.class, { at: step, hp: step.hp }));
  } else {
    commanderOf(world, step.seat);
    named(() => spawnDefender(world, step.class, step, step));
  }
}

/** A power is its commander's, even if a pawn is named. An order for a hero needs no name. */
function ownerOf(world: World, action: string, seat: number, pawn: Pawn | undefined): Entity {
  const body = pawn ?? (isHeroOrder(world.pack, action) ? heroOf(world, seat) : undefined);
  return body && !powerOf(world.pack, action) ? body : commanderOf(world, seat);
}

export function applyStep(stage: Stage, step: ScenarioStep): void {
  if (step.do === 'unit' || step.do === 'hero' || step.do === 'enemy') return spawn(stage, step);
  const { world } = stage;
  const pawn = stage.pawns.get(step.name ?? '');
  if ('action' in step) {
    const seat = pawn?.defender ? pawn.seat : step.seat;
    const owner = ownerOf(world, step.action, seat, pawn);
    // A power is aimed at the named pawn, unless the step says otherwise.
    const at = owner === pawn ? undefined : pawn?.position;
    const aim = { x: step.x ?? at?.x, y: step.y ?? at?.y };
    const request = { ...aim, unit: pawn?.id, class: step.class, priority: step.priority, auto: step.auto };
    (step.do === 'startAction' ? startAction : stopAction)(world, owner, step.action, request);
  } else if (pawn && step.do === 'effect') giveStatus(world, pawn, step.effect, pawn);
  else if (pawn && step.do === 'promote') startAction(world, pawn, ActionTag.Promote, { class: step.class });
  else if (pawn) startAction(world, pawn, step.do === 'upgrade' ? ActionTag.Upgrade : ActionTag.Retreat);
}

export function createStage(pack: Pack, scenario: Scenario): Stage {
  checkScenario(pack, scenario);
  const world = createWorld(pack, {
    level: scenario.level,
    seed: scenario.seed,
    difficulty: null,
    waves: scenario.waves ? 'timed' : 'manual',
    free: true,
    maxEntities: NO_ENTITY_LIMIT,
  });
  spawnCommander(world, 0);
  return { world, names: new Map(), pawns: new Map() };
}

/** Runs from time 0 to `seconds`, both included. Throws a `UserError` if the scenario doesn't fit the pack. */
export function runScenario(pack: Pack, scenario: Scenario, onLine: (line: LogLine) => void): Stage {
  const stage = createStage(pack, scenario);
  const { data } = stage.world;
  logEvents(stage.world, ({ id }) => stage.names.get(id) ?? id, onLine);
  const due = scenario.steps.toSorted((a, b) => a.at - b.at).reverse();
  while (data.tick <= toTicks(scenario.seconds) && data.outcome === null) {
    for (let step = due.at(-1); step && toTicks(step.at) <= data.tick; step = due.at(-1)) {
      due.pop();
      applyStep(stage, step);
    }
    stepWorld(stage.world);
  }
  onLine(endLine(stage.world));
  return stage;
}
