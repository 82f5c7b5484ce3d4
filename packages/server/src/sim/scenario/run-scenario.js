import { ActionTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import { startAction, stopAction } from '../actions/component.ts';
import { giveStatus } from '../combat/health.ts';
import { powerOf } from '../commands.ts';
import { createWorld } from '../create-world.ts';
import { spawnCommander, spawnDefender, spawnEnemy } from '../factory.ts';
import { step as stepWorld } from '../step.ts';
import { checkScenario } from './check-scenario.ts';
import { endLine, logEvents } from './event-log.ts';
function commanderOf(world, seat) {
    return world.store.commander(seat) ?? spawnCommander(world, seat);
}
function spawn({ world, names, pawns }, step) {
    if (step.do === 'unit')
        commanderOf(world, step.seat);
    // Named ahead, so that its own `spawn` line has the name.
    if (step.name !== undefined)
        names.set(world.data.nextEntityId, step.name);
    const pawn = step.do === 'unit'
        ? spawnDefender(world, step.class, step, step)
        : spawnEnemy(world, step.class, { ...step, starts: step.start === undefined ? undefined : [step.start] });
    if (step.name !== undefined)
        pawns.set(step.name, pawn);
}
export function applyStep(stage, step) {
    if (step.do === 'unit' || step.do === 'enemy')
        return spawn(stage, step);
    const { world } = stage;
    const pawn = stage.pawns.get(step.name ?? '');
    if (pawn)
        world.locator.locate(pawn);
    if ('action' in step) {
        const seat = pawn?.kind === 'defender' ? pawn.seat : step.seat;
        const owner = pawn && !powerOf(world.pack, step.action) ? pawn : commanderOf(world, seat);
        const request = { unit: pawn?.id, x: step.x ?? pawn?.x, y: step.y ?? pawn?.y };
        (step.do === 'startAction' ? startAction : stopAction)(world, owner, step.action, request);
    }
    else if (pawn && step.do === 'effect')
        giveStatus(world, pawn, step.effect, pawn);
    else if (pawn)
        startAction(world, pawn, step.do === 'upgrade' ? ActionTag.Upgrade : ActionTag.Retreat);
}
export function createStage(pack, scenario) {
    checkScenario(pack, scenario);
    const world = createWorld(pack, {
        level: scenario.level,
        seed: scenario.seed,
        difficulty: null,
        waves: scenario.waves ? 'timed' : 'manual',
        free: true,
        maxEntities: Number.MAX_SAFE_INTEGER,
    });
    spawnCommander(world, 0);
    return { world, names: new Map(), pawns: new Map() };
}
/** Runs from time 0 to `seconds`, both included. Throws a `UserError` if the scenario doesn't fit the pack. */
export function runScenario(pack, scenario, onLine) {
    const stage = createStage(pack, scenario);
    const { data } = stage.world;
    logEvents(stage.world, stage.names, onLine);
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
