import assert from 'node:assert/strict';
import { definitionOf } from '../actions/component.ts';

/** What must hold of any world between ticks and after any command. */
export function checkInvariants(world) {
  const { store, data } = world;
  const living = store.pawns.filter((pawn) => pawn.removal === null);
  const ids = data.entities.map((entity) => entity.id);
  assert(
    ids.every((id, index) => id > (ids[index - 1] ?? 0) && id < data.nextEntityId),
    'ids count up',
  );

  const spots = living.map((pawn) => pawn.spot).filter((spot) => spot !== null);
  assert.equal(new Set(spots).size, spots.length, 'a spot holds one unit');

  for (const pawn of living) {
    const { Health, HealthMax } = pawn.attributes;
    assert(Health > 0 && Health <= HealthMax, 'hp is within bounds');
    assert(pawn.blockedBy === 0 || store.pawn(pawn.blockedBy), 'a blocker is in play');
    // One that left in this very tick is let go of in the next.
    assert(pawn.attacker.target === 0 || ids.includes(pawn.attacker.target), 'a target exists');
    if (pawn.blocker) {
      const naming = living.filter((other) => other.blockedBy === pawn.id).map((other) => other.id);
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
  for (const lob of data.lobs) assert(lob.target === 0 || ids.includes(lob.target), 'a lob has a target that exists');
  for (const { attributes } of store.commanders) {
    assert(attributes.Credits >= 0, 'credits are not negative');
    assert(attributes.Rage >= 0 && attributes.Rage <= 100, 'rage is within bounds');
  }
}
