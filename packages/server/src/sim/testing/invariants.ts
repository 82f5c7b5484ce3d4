import assert from 'node:assert/strict';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { pointAlong } from '@holdline/shared/rules/route';
import { definitionOf } from '../actions/component.ts';
import { entityUpkeep } from '../actions/upkeep.ts';
import { returnTickOf } from '../heroes/falling.ts';
import { commanderAt } from '../party.ts';
import { blockerIdOf, blueprintOf, findPawn } from '../pawns.ts';
import { Commanders, Pawns } from '../queries.ts';

function checkActions(world, pawn, blueprint) {
  const owed = new Set(blueprint.actions);
  const carried = new Set();
  for (const action of Object.values(pawn.actions)) {
    const { status } = definitionOf(world, action);
    if (action.definition.startsWith('enemy:')) carried.add(action.definition.slice('enemy:'.length));
    if (!status) continue;
    const { stacks = 1, shield = 0, isAuraOnly, auraUntilTick } = action;
    assert(action.running, 'a status that has stopped is gone');
    assert(stacks >= 1 && stacks <= status.maxStacks, 'stacks are within bounds');
    assert(shield <= status.shield && shield > 0 === status.shield > 0, 'a shield has HP left');
    assert(!isAuraOnly || auraUntilTick >= world.data.tick, 'a status ends with its aura');
    for (const id of status.actions) owed.add(id);
  }
  assert.deepEqual(carried, owed, 'actions are those of the blueprint and the statuses');
}

function checkHeroes(world) {
  const heroes = world.data.entities.filter(({ hero, removal }) => hero && removal !== 'retreat');
  assert.equal(new Set(heroes.map(({ seat }) => seat)).size, heroes.length, 'a seat has one hero');
  for (const hero of heroes) {
    const { walker, blocker, attacker, actions, removal } = hero;
    assert(commanderAt(world, hero.seat), 'a hero has a player');
    assert(hero.spot === undefined && actions['Action.Move'], 'a hero has no spot, and keeps its orders');
    assert(walker || !actions['Hero.Dash'].running, 'a dash is part of a walk');
    if (removal) {
      assert.equal(removal, 'down', 'a hero leaves play only by falling');
      assert(hero.attributes.Health.value === 0 && !walker && !blocker?.enemies.length, 'a fallen hero lies still');
      assert(world.data.tick <= returnTickOf(world, hero), 'a fallen hero returns in time');
    } else if (walker) {
      assert(!blocker && !attacker.swing, 'a walking hero neither blocks nor attacks');
      const onWay = pointAlong(world.routes.get(walker.route), walker.travelled);
      assert(distanceBetween(onWay, hero.position) < 0.5, 'a walking hero is on its way');
    } else assert.equal(blocker?.capacity ?? 0, blueprintOf(world, hero).block, 'a standing hero blocks');
  }
}

/** What must hold of any world between ticks and after any command. */
export function checkInvariants(world) {
  const { entities, data } = world;
  const living = [...entities.query(Pawns)];
  const ids = data.entities.map((entity) => entity.id);
  assert(
    ids.every((id, index) => id > (ids[index - 1] ?? 0) && id < data.nextEntityId),
    'ids count up',
  );

  const spots = living.map((pawn) => pawn.spot).filter((spot) => spot !== undefined);
  assert.equal(new Set(spots).size, spots.length, 'a spot holds one unit');

  for (const pawn of living) {
    const { Health, HealthMax } = pawn.attributes;
    assert(Health.value > 0 && Health.value <= HealthMax.value, 'hp is within bounds');
    assert(blockerIdOf(pawn) === 0 || findPawn(world, blockerIdOf(pawn)), 'a blocker is in play');
    // A target that left play in this tick is replaced in the next.
    assert(pawn.attacker.target === 0 || ids.includes(pawn.attacker.target), 'a target exists');
    if (pawn.blocker) {
      const naming = living.filter((other) => blockerIdOf(other) === pawn.id).map((other) => other.id);
      assert.deepEqual(
        pawn.blocker.enemies.toSorted((a, b) => a - b),
        naming,
        'block counts match',
      );
      assert(naming.length <= pawn.blocker.capacity, 'a blocker is not overfilled');
    }
    const granted = Object.values(pawn.actions).flatMap(
      (action) => (action.running && definitionOf(world, action).grants) || [],
    );
    const blueprint = blueprintOf(world, pawn);
    assert.deepEqual(pawn.tags.toSorted(), [...granted, ...blueprint.tags].sort(), 'tags have a cause');
    checkActions(world, pawn, blueprint);
    if (pawn.walker) {
      const { travelled, route } = pawn.walker;
      assert(travelled >= 0 && travelled <= world.routes.get(route).length, 'a walker is on its route');
    }
    assert(!pawn.summoned || pawn.spot === undefined, 'a summon takes no spot');
    assert(!pawn.lifetime || pawn.lifetime.untilTick >= data.tick, 'nobody outlives a lifetime');
    for (const { value } of Object.values(pawn.attributes)) assert(value >= 0 && value < Infinity, 'stats are numbers');
  }
  checkHeroes(world);
  const upkeep = data.entities.reduce((sum, entity) => sum + entityUpkeep(world, entity), 0);
  assert.equal(world.budget.upkeep, upkeep, 'upkeep is what a restored world would count');
  for (const { attributes } of entities.query(Commanders)) {
    assert(attributes.Credits.value >= 0, 'credits are not negative');
    assert(attributes.Rage.value >= 0 && attributes.Rage.value <= 100, 'rage is within bounds');
  }
}
