import { PRIORITIES } from '@holdline/shared/content/steps';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { powersOf } from '@holdline/shared/rules/heroes';
import fc from 'fast-check';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { endBlock } from '../combat/blocking.ts';
import { giveStatus, strike } from '../combat/health.ts';
import { applyCommand } from '../commands/apply.ts';
import { heroOf } from '../heroes/find.ts';
import { placeOnRoute } from '../movement.ts';
import { commanderAt } from '../party.ts';
import { spawnEnemy } from '../prefabs/enemy.ts';
import { Defenders, Enemies, Pawns } from '../queries.ts';
import { canBeginWave } from '../waves.ts';

const ACTIONS = ['Place', 'Place', 'Place', 'Place', 'Skill', 'Upgrade', 'Retreat', ...Array(5).fill('power')];
/** In a pack without heroes, these do nothing. */
const HERO_MOVES = ['walk', 'walk', 'join', 'sprint', 'dash', 'fall'];
const PLAYER_MOVES = [...ACTIONS, ...HERO_MOVES, 'release', 'enemy', 'enemy', 'enemy', 'windfall', 'windfall'];
/** For packs that have promotions. */
export const LANGUAGE_MOVES = [...PLAYER_MOVES, 'Promote', 'Priority', 'wave', 'status'];
/** Adds writes that no rule makes yet, but that a new one could. */
export const RULE_MOVES = [...PLAYER_MOVES, 'status', 'push', 'teleport', 'block', 'range'];

/** Moves pick from whatever exists when they are made, so most of them mean something. */
export function moves(count, kinds = PLAYER_MOVES) {
  const pick = fc.noBias(fc.nat(9999));
  const move = fc.record({ kind: fc.noBias(fc.constantFrom(...kinds)), seat: fc.nat(1), first: pick, second: pick });
  return fc.array(move, { minLength: count, maxLength: count });
}

const pick = (list, index) => list[index % list.length];

/** Seats two players. If the pack has heroes, `choice` picks theirs. */
export function seatPlayers(world, choice, credits?) {
  const ids = Object.keys(world.pack.heroes);
  for (const seat of [0, 1]) {
    const hero = pick(ids, Math.abs(choice) >>> (2 * seat));
    applyCommand(world, NO_SEAT, 'addCommander', { seat, credits, hero });
  }
}

function applyHeroMove(world, { kind, seat, first, second }, enemyAt) {
  const hero = heroOf(world, seat);
  if (!hero) return;
  const send = (action, args = {}, type = 'startAction') => applyCommand(world, seat, type, { action, ...args });
  const anywhere = { x: (first % 1500) - 100, y: (second % 800) - 100 };
  if (kind === 'walk') send('Action.Move', first % 2 ? enemyAt : anywhere);
  else if (kind === 'join') send('Action.Move', heroOf(world, 1 - seat)?.position ?? anywhere);
  else if (kind === 'sprint') send('Hero.Sprint', {}, first % 3 ? 'startAction' : 'stopAction');
  else if (kind === 'dash') send('Hero.Dash', first % 2 ? anywhere : {});
  else if (first % 3 === 0) strike(world, hero, hero.attributes.HealthMax.value, 'pure', world.keep);
}

export function applyMove(world, move) {
  const { kind, seat, first, second } = move;
  const { entities, pack } = world;
  const [pawn, unit, enemy] = [Pawns, Defenders, Enemies].map((query) => pick([...entities.query(query)], first));
  const { x, y } = pick([...entities.query(Enemies)], second)?.position ?? { x: 0, y: 0 };
  if (HERO_MOVES.includes(kind)) return applyHeroMove(world, move, { x, y });
  const powers = powersOf(pack, heroOf(world, seat)?.blueprint ?? '');
  const other = {
    release() {
      for (const { held, tag } of powers) if (held) applyCommand(world, seat, 'stopAction', { action: tag, x, y });
    },
    enemy: () => spawnEnemy(world, pick(Object.keys(pack.enemies), first), { distance: second % 600 }),
    windfall() {
      const commander = commanderAt(world, seat);
      for (const tag of [Attribute.Rage, Attribute.Credits])
        applyAttributeChange(world, commander, tag, 60, commander, 'AddBase');
    },
    wave: () => canBeginWave(world) && applyCommand(world, NO_SEAT, 'callWave', {}),
    status: () => pawn && giveStatus(world, pawn, pick(Object.keys(pack.statuses), second), pawn),
    push() {
      if (!enemy) return;
      endBlock(world, enemy);
      placeOnRoute(world, enemy, enemy.walker.travelled + (second % 400) - 250);
    },
    // Only `movement.ts` may move a walker, and only a hero's orders give it a block.
    teleport: () =>
      unit &&
      !unit.walker &&
      entities.set(unit, 'position', { x: x + (second % 300) - 150, y: y + (first % 100) - 50 }),
    block() {
      if (unit?.hero) return;
      if (unit && !unit.blocker) entities.addComponent(unit, 'blocker', { capacity: 1, enemies: [] });
      else if (unit?.blocker.enemies.length === 0) entities.removeComponent(unit, 'blocker');
    },
    range: () => pawn && applyAttributeChange(world, pawn, Attribute.Range, second % 400, pawn, 'OverrideBase'),
  };
  if (kind === 'power' && powers.length === 0) return;
  if (kind in other) return void other[kind]();
  applyCommand(world, seat, 'startAction', {
    action: kind === 'power' ? pick(powers, first >> 3).tag : `Action.${kind}`,
    class: pick(Object.keys(pack.classes), first),
    spot: pick(world.level.spots, second).id,
    rarity: 1 + (first % 5),
    unit: (['Promote', 'Priority'].includes(kind) ? unit : pawn)?.id,
    priority: pick(PRIORITIES, second),
    auto: first % 2 === 0,
    x,
    y,
  });
}
