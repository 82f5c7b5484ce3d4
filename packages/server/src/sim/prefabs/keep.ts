import type { Level } from '@holdline/shared/content/level';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { createAttributes, HealthSet } from '../attributes/sets.ts';
import type { Entity } from '../entity.ts';
import { createEntity } from './spawn.ts';

/** The first entity of every world. */
export function createKeep({ homeHp }: Level): Entity {
  const attributes = createAttributes({ ...HealthSet, Health: homeHp, HealthMax: homeHp });
  return createEntity(1, { seat: NO_SEAT, blueprint: '', attributes });
}
