import { OK, refuse, type Answer } from '@holdline/shared/protocol/answers';
import { startsOpenIn } from '@holdline/shared/rules/starts';
import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { removePawn } from '../combat/removal.ts';
import * as prefab from '../prefabs/enemy.ts';
import { hasRoomFor } from '../prefabs/spawn.ts';
import { Pawns, type Commander } from '../queries.ts';
import type { World } from '../world.ts';

/** Enemies that are spawned together walk this far apart, so that each can be seen. */
const SPAWN_GAP_PX = 12;

export function spawnEnemy(
  world: World,
  _commander: Commander,
  { class: classId, count, start }: { class: string; count: number; start?: number },
): Answer {
  if (!hasRoomFor(world, count)) return refuse('entity_limit');
  const starts = start === undefined ? startsOpenIn(world.level, world.data.wavesBegun) : [start];
  for (let index = 0; index < count; index++) {
    prefab.spawnEnemy(world, classId, { starts, distance: index * SPAWN_GAP_PX });
  }
  return OK;
}

export function clearField(world: World): Answer {
  for (const pawn of world.entities.query(Pawns)) if (!pawn.hero) removePawn(world, pawn, 'retreat');
  Object.assign(world.data, { spawnQueues: [], lobs: [], bodies: [] });
  applyAttributeChange(world, world.keep, Attribute.Health, world.level.homeHp, world.keep, 'OverrideBase');
  return OK;
}
