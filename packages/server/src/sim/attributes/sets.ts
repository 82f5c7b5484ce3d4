/** Each set lists its fields with their defaults. Declaring a field here is all it takes to get its typed tag. */
export const HealthSet = { Health: 1, HealthMax: 1 };
export const PawnSet = { ...HealthSet, AttackDamage: 0, MoveSpeed: 0, Defense: 0, Range: 0, AttackInterval: 1 };
export const SurvivorSet = { ...PawnSet, Rage: 0, Credits: 0 };
export const MonsterSet = { ...PawnSet, MoveSpeed: 60 };

const EVERY_FIELD = { ...SurvivorSet, ...MonsterSet };
export type AttributeName = keyof typeof EVERY_FIELD;
export type AttributeTag = `Attribute.${AttributeName}`;

const NAMES = Object.keys(EVERY_FIELD) as AttributeName[];

export const Attribute = Object.fromEntries(NAMES.map((name) => [name, `Attribute.${name}`])) as {
  readonly [Name in AttributeName]: `Attribute.${Name}`;
};

export const ATTRIBUTE_NAMES = Object.fromEntries(NAMES.map((name) => [Attribute[name], name])) as Readonly<
  Record<AttributeTag, AttributeName>
>;

/** Each attribute's value. */
export type Attributes<Set> = Record<keyof Set, number>;

/** The parts of an attribute that has a Modifier. Any other's Base is its value, and needs no record. */
export interface Modified {
  tag: AttributeTag;
  base: number;
  /** The part of Modifier that was added outright. */
  added: number;
  /** The part that buffs give, as a share of Base: the sum of their `m - 1`. Kept apart so that it follows Base. */
  buffShare: number;
}

export const UNMODIFIED: readonly Modified[] = [];
