import { lookup, required } from '@holdline/shared/content/pack';
import { deployCost, statFactor } from '@holdline/shared/rules/cost';
import { isOnOffer, placementRefusal } from '@holdline/shared/rules/placement';
import { ActionTag } from '@holdline/shared/rules/tags';
import { Attribute } from '../attributes/sets.ts';
import { spotsLeft } from '../party.ts';
import { spawnDefender } from '../prefabs/defender.ts';
import { hasRoomFor } from '../prefabs/spawn.ts';
import { Defenders, type Commander } from '../queries.ts';
import type { ActionDefinition } from './definition.ts';

export const place: ActionDefinition<Commander> = {
  tag: ActionTag.Place,
  instant: true,

  refusal({ world, owner }, request) {
    const unitClass = lookup(world.pack.classes, request.class ?? '');
    const spot = world.level.spots.find(({ id }) => id === request.spot);
    if (!unitClass || !spot || !isOnOffer(world.level, unitClass)) return 'invalid';
    const taken = [...world.entities.query(Defenders)].some((unit) => unit.spot === spot.id);
    const refusal = placementRefusal({ unitClass, spot, taken, spotsLeft: spotsLeft(world, owner.seat) });
    return refusal ?? (hasRoomFor(world, 1) ? null : 'entity_limit');
  },

  cost({ world }, { class: classId = '', rarity = 1 }) {
    return {
      attribute: Attribute.Credits,
      amount: deployCost(world.rules, required(world.pack.classes, classId), rarity),
    };
  },

  start({ world, owner }, { class: classId = '', spot: spotId, rarity = 1, health, auto }) {
    const spot = world.level.spots.find(({ id }) => id === spotId);
    const hp = health && health * required(world.pack.classes, classId).hp * statFactor(world.rules, 1, rarity);
    if (spot)
      spawnDefender(world, classId, spot, {
        seat: owner.seat,
        spot: spot.id,
        effect: spot.effect,
        rarity,
        hp,
        autoSkill: auto,
      });
  },
};
