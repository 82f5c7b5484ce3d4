import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { createAttributes, HealthSet } from '../attributes/sets.ts';
import type { Entity } from '../entity.ts';
import { createEntity } from './spawn.ts';

/** The first entity of every world. */
export function createKeep({ homeHp, homeHpMax }: { homeHp: number; homeHpMax: number }): Entity {
  const attributes = createAttributes({ ...HealthSet, Health: homeHp, HealthMax: homeHpMax });
  return createEntity(1, { seat: NO_SEAT, blueprint: '', attributes });
}
