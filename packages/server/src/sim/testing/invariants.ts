import assert from 'node:assert/strict';
import { definitionOf } from '../actions/component.ts';
import { entityUpkeep } from '../actions/upkeep.ts';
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
  const upkeep = data.entities.reduce((sum, entity) => sum + entityUpkeep(world, entity), 0);
  assert.equal(world.budget.upkeep, upkeep, 'upkeep is what a restored world would count');
  for (const { attributes } of entities.query(Commanders)) {
    assert(attributes.Credits.value >= 0, 'credits are not negative');
    assert(attributes.Rage.value >= 0 && attributes.Rage.value <= 100, 'rage is within bounds');
  }
}
