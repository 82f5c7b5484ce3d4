import type { UnitClass } from '@holdline/shared/content/pack';
import { clamp } from '@holdline/shared/rules/numbers';
import { StateTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks, toSeconds, toTicks } from '@holdline/shared/rules/time';
import { applyAttributeChange } from '../../sim/attributes/change.ts';
import { Attribute } from '../../sim/attributes/sets.ts';
import { hasTag } from '../../sim/entity.ts';
import { spawnDefender } from '../../sim/prefabs/defender.ts';
import { spawnEnemy } from '../../sim/prefabs/enemy.ts';
import { hasRoomFor } from '../../sim/prefabs/spawn.ts';
import type { Defender } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';
import { onHarm, PaceGauge, PowerGauge, TICKS_PER_LOOK, Toll } from './gauges.ts';
import { POST_X, type Companion, type Ground } from './ground.ts';
import type { Foe } from './kinds.ts';
import { Trial, type Meter, type Steps } from './trial.ts';

const SKIRMISH_SECONDS = 16;
/** Enemies come as close together as in their wave, but never so far apart that a unit has nobody to strike. */
const SPACING_PX = { least: 45, most: 70 };
/** A boss comes alone, so a blow at an area should seldom catch two. */
const BOSS_SPACING_PX = 170;
const SHORTEST_INTERVAL_SECONDS = 0.25;
/** A wounded unit is kept at this share of their HP: alive for the whole trial, and with something to heal. */
const KEPT_HP = 0.7;

export interface Lineup {
  foe: Foe;
  /** Null to see how the companions do by themselves. */
  subject: UnitClass | null;
  level: number;
  rarity?: number;
  hasCompanions: boolean;
}

/** What was seen in a skirmish. Rates are for a second. */
export interface Readings {
  seconds: number;
  /** The damage rate of the class on trial, with whatever it summoned or set alight. */
  damage: number;
  /** The shooter's, to enemies on the open road. */
  shooterDamage: number;
  shooterPower: number;
  /** The class on trial fell to one blow, or spent most of the time stunned. */
  wasOverwhelmed: boolean;
  /** The rate at which enemy HP arrived, which no damage rate can pass. */
  supply: number;
  pace: number;
  wasAnyBlocked: boolean;
  /** Whether any enemy got as far as the shooter. */
  wasAnyPast: boolean;
  income: number;
  subject: Toll;
  blocker: Toll;
}

/** Fills the road up to the defenders, and returns what keeps it filled. */
function startStream(world: World, foe: Foe, onSpawn: (hp: number) => void): (tick: number) => void {
  const { id, speed, boss } = foe.enemy;
  const spacing = boss ? BOSS_SPACING_PX : clamp(speed * foe.spawnInterval, SPACING_PX.least, SPACING_PX.most);
  const intervalTicks = toIntervalTicks(Math.max(spacing / speed, SHORTEST_INTERVAL_SECONDS));
  const send = (distance: number): void => {
    if (hasRoomFor(world, 1))
      onSpawn(spawnEnemy(world, id, { level: foe.level, rarity: foe.rarity, distance }).attributes.HealthMax.value);
  };
  for (let distance = POST_X - SPACING_PX.least; distance > 0; distance -= spacing) send(distance);
  return (tick) => {
    if (tick > 0 && tick % intervalTicks === 0) send(0);
  };
}

/** It acts after each wound, since a volley can land within one tick. */
function keepAlive(world: World, units: readonly Defender[]): void {
  for (const unit of units) {
    const restore = (): void => {
      const { Health, HealthMax } = unit.attributes;
      const change = KEPT_HP * HealthMax.value - Health.value;
      if (Health.value > 0 && change > 0)
        applyAttributeChange(world, unit, Attribute.Health, change, world.keep, 'AddBase');
    };
    world.events.on('damage', ({ target }) => target === unit && restore());
  }
}

function* fight(trial: Trial, { companions }: Ground, lineup: Lineup): Steps<Readings> {
  const { world } = trial;
  const { level } = lineup;
  const join = (companion?: Companion): Defender | null =>
    companion && lineup.hasCompanions
      ? spawnDefender(world, companion.unitClass.id, companion, { seat: 0, spot: 0, level })
      : null;
  const [blocker, shooter] = [join(companions?.blocker), join(companions?.shooter)];

  const total = { damage: 0, shooterDamage: 0, supply: 0, wasAnyBlocked: false };
  world.events.on('block', () => (total.wasAnyBlocked = true));
  onHarm(world, ({ source, target, amount }) => {
    if (source.id === shooter?.id) total.shooterDamage += target.blockable?.blockedBy ? 0 : amount;
    else if (source.id !== blocker?.id) total.damage += amount;
  });
  const feed = startStream(world, lineup.foe, (hp) => (total.supply += hp));
  const subject = lineup.subject && trial.place(lineup.subject, level, lineup.rarity);
  const tolls = { subject: new Toll(world, subject), blocker: new Toll(world, blocker) };
  const placed = [subject, blocker, shooter].filter((unit) => unit !== null);
  const gauge = new PaceGauge(world, placed, lineup.foe.enemy.speed);
  const shooterGauge = new PowerGauge(world, shooter);
  keepAlive(world, placed);
  let stunnedTicks = 0;
  const beforeTick = (tick: number): void => {
    feed(tick);
    if (subject && hasTag(subject, StateTag.Stunned)) stunnedTicks++;
    if (tick % TICKS_PER_LOOK === 0) gauge.look();
  };

  yield* trial.playUntil(1, subject, beforeTick);
  const creditsOnArrival = trial.credits;
  yield* trial.playUntil(toTicks(SKIRMISH_SECONDS), subject, beforeTick);
  const seconds = toSeconds(Math.max(world.data.tick, 1));
  return {
    ...tolls,
    seconds,
    damage: total.damage / seconds,
    shooterDamage: total.shooterDamage / seconds,
    supply: total.supply / seconds,
    shooterPower: shooterGauge.power,
    pace: gauge.pace,
    wasOverwhelmed: subject?.removal === 'death' || 2 * stunnedTicks > world.data.tick,
    wasAnyBlocked: total.wasAnyBlocked,
    wasAnyPast: gauge.furthest >= (shooter?.position.x ?? Infinity),
    income: subject?.removal ? 0 : (trial.credits - creditsOnArrival) / seconds,
  };
}

/** Sends a stream of one kind of enemy past the lineup. Returns null if the world ran away. */
export function skirmish(ground: Ground, meter: Meter, lineup: Lineup): Steps<Readings | null> {
  return Trial.run(ground, meter, (trial) => fight(trial, ground, lineup));
}
