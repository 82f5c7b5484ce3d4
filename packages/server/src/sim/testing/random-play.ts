import fc from 'fast-check';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { commandStart, commandStop } from '../commands.ts';
import { spawnEnemy } from '../factory.ts';

const KINDS = [
  'Place',
  'Place',
  'Place',
  'Skill',
  'Upgrade',
  'Retreat',
  'Rally',
  'Shockwave',
  'Barrage',
  'Bolt',
  'release',
  'enemy',
  'enemy',
  'windfall',
];

/** Moves pick from whatever exists when they are made, so most of them mean something. */
export function moves(count) {
  const pick = fc.noBias(fc.nat(9999));
  const move = fc.record({ kind: fc.noBias(fc.constantFrom(...KINDS)), seat: fc.nat(1), first: pick, second: pick });
  return fc.array(move, { minLength: count, maxLength: count });
}

export function applyMove(world, { kind, seat, first, second }) {
  const commander = world.store.commander(seat);
  const pick = (list, index) => list[index % list.length];
  if (kind === 'enemy')
    return spawnEnemy(world, pick(Object.keys(world.pack.enemies), first), { distance: second % 600 });
  if (kind === 'windfall') {
    for (const tag of [Attribute.Rage, Attribute.Credits])
      applyAttributeChange(world, commander, tag, 60, commander, 'AddBase');
    return;
  }
  const enemy = pick(world.store.enemies, second);
  if (enemy) world.locator.locate(enemy);
  const { x, y } = enemy ?? { x: 0, y: 0 };
  if (kind === 'release') return commandStop(world, commander, { action: 'Action.Barrage', x, y });
  commandStart(world, commander, {
    action: `Action.${kind}`,
    class: pick(Object.keys(world.pack.classes), first),
    spot: pick(world.level.spots, second).id,
    rarity: 1 + (first % 5),
    unit: pick(world.store.pawns, first)?.id,
    x,
    y,
  });
}
