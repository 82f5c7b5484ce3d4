import type { Level, Point } from '@holdline/shared/content/level';
import { levelOf, lookup, required, type Pack } from '@holdline/shared/content/pack';
import { creditsAt, wholeCredits } from '@holdline/shared/rules/cost';
import { powersOf } from '@holdline/shared/rules/heroes';
import { distanceAt, positionAt } from '@holdline/shared/rules/motion';
import { spotShare } from '@holdline/shared/rules/placement';
import { pointAlong, routeOf } from '@holdline/shared/rules/route';
import { toTicks } from '@holdline/shared/rules/time';
import { waveAt } from '@holdline/shared/rules/waves';
import { goalOfHero } from '@holdline/shared/rules/way';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { Enemy, Fighter, Hero, OpenCombo, Ping, Player, Signal, Turn, Unit } from './api/turn.ts';

export interface SeatView extends Pick<Turn, 'memory' | 'request'> {
  pack: Pack;
  state: MatchState;
  seat: number;
  tick: number;
  seed?: number;
  pings?: Ping[];
}

function readFighter(entity: EntityState, { x, y }: Point, pack: Pack): Fighter {
  const { id, level, rarity, health, healthMax, attackDamage, defense, actions } = entity;
  return {
    id,
    class: entity.class,
    x,
    y,
    level,
    rarity,
    health,
    healthMax,
    attackDamage,
    defense,
    actions,
    reach: entity.range + pack.rules.unitRadius,
    shield: entity.shield ?? 0,
    priority: entity.priority ?? 'nearest',
    tags: tagsOf(pack, entity),
  };
}

function readUnit(entity: EntityState, pack: Pack): Unit {
  return Object.assign(readFighter(entity, entity, pack), {
    owner: entity.owner,
    spot: entity.spot,
    autoSkill: entity.autoSkill === true,
  });
}

function readHero(entity: EntityState, pack: Pack, level: Level, tick: number): Hero {
  const { owner, spot, moveSpeed, restedTick = 0, downTick, returnTick = -1, rescuer = 0, raisedTick = -1 } = entity;
  return Object.assign(readFighter(entity, positionAt(level, entity, tick), pack), {
    owner,
    spot,
    autoSkill: entity.autoSkill === true,
    moveSpeed,
    restedTick,
    goal: goalOfHero(level, entity) ?? null,
    down: downTick === undefined ? null : { sinceTick: downTick, returnTick, rescuer, raisedTick },
  });
}

function readEnemy(entity: EntityState, pack: Pack, level: Level, tick: number): Enemy {
  const route = routeOf(level, entity.route);
  const distance = distanceAt(entity, tick);
  return Object.assign(readFighter(entity, pointAlong(route, distance), pack), {
    route: route.key,
    distanceLeft: Math.max(route.length - distance, 0),
    speed: entity.speed,
    blocker: entity.blocker,
  });
}

function signalsOf(enemy: Enemy, pack: Pack): Signal[] {
  const signals: Signal[] = [];
  for (const action of required(pack.enemies, enemy.class).actions) {
    const { tag, signal, delay, interrupt } = required(pack.enemyActions, action);
    const view = signal && enemy.actions.get(tag);
    if (!signal || view?.aimX === undefined || view.aimY === undefined) continue;
    const landsTick = view.startTick + toTicks(delay);
    const blowsLeft = interrupt ? interrupt.blows - (view.blows ?? 0) : null;
    signals.push({ x: view.aimX, y: view.aimY, radius: signal.radius, enemy, action, landsTick, blowsLeft });
  }
  return signals;
}

function readPlayers(pack: Pack, state: MatchState, tick: number): Player[] {
  const players: Player[] = [];
  state.players.forEach((player) => {
    const { seat, income, rage, actions } = player;
    const credits = wholeCredits(creditsAt(player, tick));
    const isPerson = player.connected && !player.bot && !player.autopilot;
    players.push({ seat, credits, income, rage, actions, powers: powersOf(pack, player.heroClass), isPerson });
  });
  return players.sort((a, b) => a.seat - b.seat);
}

/** Builds a bot's view of the replicated state for one seat. Returns null if the seat is empty. */
export function readTurn({ pack, state, seat, tick, seed = 0, pings = [], memory, request }: SeatView): Turn | null {
  const players = readPlayers(pack, state, tick);
  const me = players.find((player) => player.seat === seat);
  if (!me) return null;

  const level = levelOf(pack, state.level);
  const units: Unit[] = [];
  const summons: Unit[] = [];
  const enemies: Enemy[] = [];
  const heroes: Hero[] = [];
  state.entities.forEach((entity) => {
    if (entity.kind === 'enemy') enemies.push(readEnemy(entity, pack, level, tick));
    else if (lookup(pack.heroes, entity.class)) heroes.push(readHero(entity, pack, level, tick));
    else (entity.spot < 0 ? summons : units).push(readUnit(entity, pack));
  });
  // The order of `state.entities` depends on when the client joined or the match was restored.
  for (const fighters of [units, summons, enemies]) fighters.sort((a, b) => a.id - b.id);
  heroes.sort((a, b) => a.owner - b.owner);
  const hero = heroes.find(({ owner }) => owner === seat) ?? null;

  const taken = new Set(units.map((unit) => unit.spot));
  const mayPlace = units.filter((unit) => unit.owner === seat).length < spotShare(level, players.length);
  const freeSpots = mayPlace ? level.spots.filter((spot) => !taken.has(spot.id)) : [];
  const combos: OpenCombo[] = [];
  state.combos.forEach(({ step, seat, untilTick }, id) => combos.push({ id, step, seat, untilTick }));

  const { difficulty, wave, nextWaveTick, homeHp, challengeCount } = state;
  const match = {
    pack,
    level,
    difficulty,
    seed,
    tick,
    wave,
    nextWave: nextWaveTick >= 0 || state.mode === 'practice' ? (waveAt(level, wave) ?? null) : null,
    nextWaveTick: nextWaveTick >= 0 ? nextWaveTick : null,
    homeHp,
    challengeCount,
    players,
    units,
    summons,
    enemies,
    signals: enemies.flatMap((enemy) => signalsOf(enemy, pack)),
    heroes,
    combos,
    pings,
  };
  return Object.assign(match, { me, hero, powers: me.powers, freeSpots, memory, request });
}
