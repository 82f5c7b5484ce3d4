/** Each set lists its fields with their defaults. Declaring a field here is all it takes to get its typed tag. */
export const HealthSet = { Health: 1, HealthMax: 1 };
export const PawnSet = { ...HealthSet, AttackDamage: 0, MoveSpeed: 0, Defense: 0, Range: 0, AttackInterval: 1 };
export const SurvivorSet = { ...PawnSet, Rage: 0, Credits: 0 };
export const MonsterSet = { ...PawnSet, MoveSpeed: 60 };
const EVERY_FIELD = { ...SurvivorSet, ...MonsterSet };
const NAMES = Object.keys(EVERY_FIELD);
export const Attribute = Object.fromEntries(NAMES.map((name) => [name, `Attribute.${name}`]));
export const ATTRIBUTE_NAMES = Object.fromEntries(NAMES.map((name) => [Attribute[name], name]));
export const UNMODIFIED = [];
