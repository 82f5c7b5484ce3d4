import { PRIORITIES } from '@holdline/shared/content/steps';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import fc from 'fast-check';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { endBlock } from '../combat/blocking.ts';
import { giveStatus } from '../combat/health.ts';
import { applyCommand } from '../commands/apply.ts';
import { placeOnRoute } from '../movement.ts';
import { commanderAt } from '../party.ts';
import { spawnEnemy } from '../prefabs/enemy.ts';
import { Defenders, Enemies, Pawns } from '../queries.ts';
import { canBeginWave } from '../waves.ts';

const ACTIONS = ['Place', 'Place', 'Place', 'Skill', 'Upgrade', 'Retreat', 'Rally', 'Shockwave', 'Barrage', 'Bolt'];
const PLAYER_MOVES = [...ACTIONS, 'release', 'enemy', 'enemy', 'windfall'];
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

export function applyMove(world, { kind, seat, first, second }) {
  const { entities, pack } = world;
  const [pawn, unit, enemy] = [Pawns, Defenders, Enemies].map((query) => pick([...entities.query(query)], first));
  const { x, y } = pick([...entities.query(Enemies)], second)?.position ?? { x: 0, y: 0 };
  const other = {
    release: () => applyCommand(world, seat, 'stopAction', { action: 'Action.Barrage', x, y }),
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
    teleport: () => unit && entities.set(unit, 'position', { x: x + (second % 300) - 150, y: y + (first % 100) - 50 }),
    block() {
      if (unit && !unit.blocker) entities.addComponent(unit, 'blocker', { capacity: 1, enemies: [] });
      else if (unit?.blocker.enemies.length === 0) entities.removeComponent(unit, 'blocker');
    },
    range: () => pawn && applyAttributeChange(world, pawn, Attribute.Range, second % 400, pawn, 'OverrideBase'),
  };
  if (kind in other) return void other[kind]();
  applyCommand(world, seat, 'startAction', {
    action: `Action.${kind}`,
    class: pick(Object.keys(pack.classes), first),
    spot: pick(world.level.spots, second).id,
    rarity: 1 + (first % 5),
    unit: (['Promote', 'Priority'].includes(kind) ? unit : pawn)?.id,
    priority: pick(PRIORITIES, second),
    x,
    y,
  });
}
