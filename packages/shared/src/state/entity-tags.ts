import { defenderClass, lookup, type Pack } from '../content/pack.ts';
import { effectTag, SKILL_EFFECT_TAG } from '../rules/tags.ts';
import type { EntityState } from './entity-state.ts';

type Grants = ReadonlyMap<string, readonly string[]>;

const grantsByPack = new WeakMap<Pack, Grants>();

/** By the action's tag. */
function grantsOf(pack: Pack): Grants {
  let grants = grantsByPack.get(pack);
  if (!grants) {
    grants = new Map([
      ...Object.values(pack.statuses).map((status) => [effectTag(status.id), status.grants] as const),
      ...Object.values(pack.enemyActions).map((action) => [action.tag, action.grants] as const),
    ]);
    grantsByPack.set(pack, grants);
  }
  return grants;
}

/** The tags that the pack gives a replicated entity now: its class's, and those of its running actions and statuses. */
export function tagsOf(pack: Pack, entity: Pick<EntityState, 'kind' | 'class' | 'actions'>): string[] {
  const figure = entity.kind === 'enemy' ? lookup(pack.enemies, entity.class) : defenderClass(pack, entity.class);
  const tags = [...(figure?.tags ?? [])];
  for (const [tag, { running }] of entity.actions) {
    if (!running) continue;
    const skill = tag === SKILL_EFFECT_TAG ? lookup(pack.skills, defenderClass(pack, entity.class)?.skill ?? '') : null;
    tags.push(...(skill?.grants ?? grantsOf(pack).get(tag) ?? []));
  }
  return tags;
}
