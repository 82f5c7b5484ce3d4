import { required } from '@holdline/shared/content/pack';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { statFactor } from '@holdline/shared/rules/cost';
import { legIndexAt, pointAlong, traceRoute } from '@holdline/shared/rules/route';
import { ActionTag } from '@holdline/shared/rules/tags';
import { addAction } from './actions/component.ts';
import { DefinitionKey } from './actions/definition.ts';
import { HealthSet, PawnSet, SurvivorSet, UNMODIFIED } from './attributes/sets.ts';
import { NO_TAGS, NOBODY, REPLICA, } from './components.ts';
import { gridOf } from './grid.ts';
import { refreshIncomes, scalingOf } from './party.ts';
import { pickRandom, randomIndex } from './random.ts';
import { wakeEnemiesNear, wakeIdleDefenders } from './waking.ts';
import { Work } from './work-budget.ts';
export function createKeep(rules) {
    const attributes = { ...HealthSet, Health: rules.homeHp, HealthMax: rules.homeHp };
    return { kind: 'keep', id: 1, seat: NO_SEAT, blueprint: '', attributes, ...noActions() };
}
function noActions() {
    return { modified: UNMODIFIED, actions: {}, ticking: NO_TAGS, listening: NO_TAGS, tags: NO_TAGS, removal: null };
}
export function spawnCommander(world, seat, credits = world.level.startingCredits) {
    const commander = {
        kind: 'commander',
        id: world.data.nextEntityId++,
        seat,
        blueprint: '',
        // In an object made by a spread, V8 allocates afresh each fraction that is stored.
        attributes: Object.assign({}, SurvivorSet, { Credits: credits }),
        ...noActions(),
        income: 0,
        score: { damage: 0, healing: 0, blocks: 0 },
    };
    world.store.add(commander);
    addAction(world, commander, ActionTag.Place);
    for (const id of Object.keys(world.pack.powers))
        addAction(world, commander, DefinitionKey.power(id));
    refreshIncomes(world);
    return commander;
}
/** One literal, since an object that is put together from spreads keeps some of its fields in a second place. */
function pawnAttributes(blueprint, moveSpeed, factor, hp = Infinity, hpFactor = 1, atkFactor = 1) {
    const healthMax = blueprint.hp * factor * hpFactor;
    return {
        Health: Math.min(hp, healthMax),
        HealthMax: healthMax,
        AttackDamage: blueprint.atk * factor * atkFactor,
        MoveSpeed: moveSpeed,
        Defense: blueprint.def * factor,
        Range: blueprint.range,
        AttackInterval: blueprint.atkInterval,
    };
}
function newAttacker(seeks) {
    return { seeks, target: NOBODY, countedTicks: 0, countingSinceTick: null, ready: false };
}
/** One literal builds both kinds, which is what gives them one object shape. The fields read most come first, together. */
function addPawn(world, blueprint, parts, actions) {
    const pawn = {
        x: parts.x,
        y: parts.y,
        walker: parts.walker,
        removal: null,
        kind: parts.kind,
        id: world.data.nextEntityId++,
        blockedBy: NOBODY,
        attacker: parts.attacker,
        swing: null,
        tags: NO_TAGS,
        ticking: NO_TAGS,
        facingRight: parts.facingRight,
        attributes: parts.attributes,
        modified: UNMODIFIED,
        listening: NO_TAGS,
        actions: {},
        seat: parts.seat,
        blueprint: parts.blueprint,
        blocker: parts.blocker,
        spot: parts.spot,
        level: parts.level,
        rarity: parts.rarity,
        bornTick: world.data.tick,
        [REPLICA]: undefined,
    };
    world.store.add(pawn);
    gridOf(world, pawn.kind).add(pawn);
    if (pawn.kind === 'defender' && pawn.blocker.capacity > 0)
        wakeEnemiesNear(world, pawn);
    if (pawn.kind === 'enemy')
        wakeIdleDefenders(world);
    world.events.emit('spawn', { pawn });
    for (const key of [...actions, ...blueprint.effects.map(DefinitionKey.status)])
        addAction(world, pawn, key);
    return pawn;
}
export function spawnDefender(world, classId, at, options) {
    const blueprint = required(world.pack.classes, classId);
    const { level = 1, rarity = 1 } = options;
    const actions = [
        blueprint.healer ? ActionTag.Heal : ActionTag.Attack,
        ActionTag.Upgrade,
        ActionTag.Retreat,
    ];
    if (blueprint.skill !== null)
        actions.push(DefinitionKey.skill(blueprint.skill));
    const parts = {
        kind: 'defender',
        seat: options.seat,
        blueprint: classId,
        attributes: pawnAttributes(blueprint, PawnSet.MoveSpeed, statFactor(world.rules, level, rarity), options.hp),
        x: at.x,
        y: at.y,
        level,
        rarity,
        facingRight: true,
        attacker: newAttacker(blueprint.healer ? 'injured' : 'nearest'),
        spot: options.spot ?? null,
        blocker: { capacity: blueprint.type === 'melee' ? blueprint.block : 0, enemies: [] },
        walker: null,
    };
    return addPawn(world, blueprint, parts, actions);
}
export function spawnEnemy(world, classId, options = {}) {
    const blueprint = required(world.pack.enemies, classId);
    const { level = 1, rarity = 1, distance = 0, strength = 1, starts = world.level.starts } = options;
    // Every fork is decided now, so that clients need to hear nothing more while it walks.
    const route = traceRoute(world.level, pickRandom(world, starts), (linkCount) => randomIndex(world, linkCount));
    world.budget.spend(Work.waypoint * route.waypoints.length);
    const at = pointAlong(route, distance);
    const { enemyHp, enemyAtk } = scalingOf(world);
    const factor = statFactor(world.rules, level, rarity);
    const attributes = pawnAttributes(blueprint, blueprint.speed, factor, options.hp, enemyHp * strength, enemyAtk * strength);
    const actions = [DefinitionKey.enemyAttack, ...blueprint.actions.map(DefinitionKey.enemyAction)];
    if (blueprint.ranged)
        actions.push(ActionTag.RangedAttack);
    const parts = {
        kind: 'enemy',
        seat: NO_SEAT,
        blueprint: classId,
        attributes,
        x: at.x,
        y: at.y,
        level,
        rarity,
        facingRight: at.dx >= 0,
        attacker: newAttacker(blueprint.ranged ? 'nearest' : 'blocker'),
        spot: null,
        blocker: null,
        walker: {
            route: route.key,
            distance,
            motionTick: world.data.tick,
            speed: blueprint.speed,
            pulledUpAt: null,
            leg: legIndexAt(route, distance),
        },
    };
    return addPawn(world, blueprint, parts, actions);
}
export function blueprintOf(world, pawn) {
    return required(pawn.kind === 'defender' ? world.pack.classes : world.pack.enemies, pawn.blueprint);
}
export function hasRoomFor(world, count) {
    return world.store.pawns.length + count <= world.data.settings.maxEntities;
}
