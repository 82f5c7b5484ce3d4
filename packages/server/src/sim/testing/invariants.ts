import assert from 'node:assert/strict';
import { definitionOf } from '../actions/component.ts';
import { blockerIdOf, findPawn } from '../pawns.ts';
import { Commanders, Pawns } from '../queries.ts';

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
    assert.deepEqual(pawn.tags.toSorted(), granted.sort(), 'tags are those of the running actions');
  }
  for (const { attributes } of entities.query(Commanders)) {
    assert(attributes.Credits.value >= 0, 'credits are not negative');
    assert(attributes.Rage.value >= 0 && attributes.Rage.value <= 100, 'rage is within bounds');
  }
}
