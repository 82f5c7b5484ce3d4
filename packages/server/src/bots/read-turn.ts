import type { Level, Point } from '@holdline/shared/content/level';
import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { creditsAt, wholeCredits } from '@holdline/shared/rules/cost';
import { distanceAt } from '@holdline/shared/rules/motion';
import { spotShare } from '@holdline/shared/rules/placement';
import { pointAlong, routeOf } from '@holdline/shared/rules/route';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { tagsOf } from '@holdline/shared/state/entity-tags';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { Enemy, Fighter, OpenCombo, Player, Turn, Unit } from './api/turn.ts';

export interface SeatView extends Pick<Turn, 'memory' | 'request'> {
  pack: Pack;
  state: MatchState;
  seat: number;
  tick: number;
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
  return Object.assign(readFighter(entity, entity, pack), { owner: entity.owner, spot: entity.spot });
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

function readPlayers(state: MatchState, tick: number): Player[] {
  const players: Player[] = [];
  state.players.forEach((player) => {
    const { seat, income, rage, actions } = player;
    players.push({ seat, credits: wholeCredits(creditsAt(player, tick)), income, rage, actions });
  });
  return players.sort((a, b) => a.seat - b.seat);
}

/** Builds a bot's view of the replicated state for one seat. Returns null if the seat is empty. */
export function readTurn({ pack, state, seat, tick, memory, request }: SeatView): Turn | null {
  const players = readPlayers(state, tick);
  const me = players.find((player) => player.seat === seat);
  if (!me) return null;

  const level = levelOf(pack, state.level);
  const units: Unit[] = [];
  const summons: Unit[] = [];
  const enemies: Enemy[] = [];
  state.entities.forEach((entity) => {
    if (entity.kind === 'defender') (entity.spot < 0 ? summons : units).push(readUnit(entity, pack));
    else enemies.push(readEnemy(entity, pack, level, tick));
  });
  // The order of `state.entities` depends on when the client joined or the match was restored.
  for (const fighters of [units, summons, enemies]) fighters.sort((a, b) => a.id - b.id);

  const taken = new Set(units.map((unit) => unit.spot));
  const mayPlace = units.filter((unit) => unit.owner === seat).length < spotShare(level, players.length);
  const freeSpots = mayPlace ? level.spots.filter((spot) => !taken.has(spot.id)) : [];
  const combos: OpenCombo[] = [];
  state.combos.forEach((window, id) => combos.push({ id, step: window.step, seat: window.seat }));

  const { difficulty, wave, homeHp } = state;
  const match = { pack, level, difficulty, tick, wave, homeHp, players, units, summons, enemies, combos };
  return Object.assign(match, { me, freeSpots, memory, request });
}
