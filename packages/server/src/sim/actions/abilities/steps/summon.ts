import { reference } from '@holdline/shared/content/fields';
import type { Point } from '@holdline/shared/content/level';
import { lookup } from '@holdline/shared/content/pack';
import type { Target, Verbs } from '@holdline/shared/content/steps';
import { z } from 'zod';
import { spawnDefender } from '../../../prefabs/defender.ts';
import { spawnEnemy } from '../../../prefabs/enemy.ts';
import { hasRoomForSummon } from '../../../prefabs/spawn.ts';
import { nearestRoadPoint } from '../../../road.ts';
import type { Cast } from '../cast.ts';
import { defineStep } from './step-definition.ts';

export const MAX_SUMMONS = 100;

/** Where a step that needs only a place goes, when `to` has no body. */
export function placeOfNobody({ otherAt, pointer, self }: Cast, to: Extract<Target, string>): Point | undefined {
  return (to === 'other' ? otherAt : pointer) ?? self?.position;
}

function summonAt({ world, side, source, self }: Cast, { figure, count }: Verbs['summon'], place?: Point | null): void {
  // A status can carry the action to a side that has no such figure.
  if (!place || !lookup<unknown>(side === 'enemy' ? world.pack.enemies : world.pack.classes, figure)) return;
  const { level, rarity } = self?.character ?? {};
  const options = { level, rarity, summonedFrom: self?.position ?? place };
  for (let made = 0; made < count && hasRoomForSummon(world, side); made++) {
    if (self?.enemy && self.walker) {
      const { route, travelled: distance } = self.walker;
      spawnEnemy(world, figure, { ...options, route, distance, strength: self.strength });
    } else spawnDefender(world, figure, nearestRoadPoint(world, place), { ...options, seat: source.seat });
  }
}

export const summon = defineStep('summon', {
  fields: {
    summon: reference('figures').describe(
      'An enemy summons this enemy where it stands. A player summons this class, on the road nearest the target.',
    ),
    count: z.int().min(1).max(MAX_SUMMONS).optional().describe('For "summon": how many. Default: 1.'),
  },
  read: ({ summon: figure, count = 1 }) => ({ figure, count }),
  takesPlace: true,
  apply: (cast, verb, target) => summonAt(cast, verb, target.position),
  applyToNobody: (cast, verb, to) => summonAt(cast, verb, placeOfNobody(cast, to)),
});
