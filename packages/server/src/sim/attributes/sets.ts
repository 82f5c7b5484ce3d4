/** Each set lists its fields with their defaults. Declaring a field here is all it takes to get its typed tag. */
export const HealthSet = { Health: 1, HealthMax: 1 };
export const PawnSet = {
  ...HealthSet,
  AttackDamage: 0,
  MoveSpeed: 0,
  Defense: 0,
  Range: 0,
  AttackInterval: 1,
  Resistance: 0,
  DamageTaken: 1,
};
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

/** One attribute of one entity: Base and Modifier. */
export interface AttributeData {
  base: number;
  /** The part of Modifier that is a plain number. */
  modifier: number;
  /** The part of Modifier that follows Base, as a share of it: the sum of the running buffs' `m - 1`. */
  buffShare: number;
  /** Base plus Modifier, clamped. Rules read this. */
  value: number;
}

/** Read-only, because every change goes through `applyAttributeChange`. */
export type Attributes<Set> = { readonly [Name in keyof Set]: Readonly<AttributeData> };

export function createAttributes<Set extends Record<string, number>>(bases: Set): Attributes<Set> {
  const entries = Object.entries(bases).map(([name, base]) => [name, { base, modifier: 0, buffShare: 0, value: base }]);
  return Object.fromEntries(entries) as Attributes<Set>;
}
