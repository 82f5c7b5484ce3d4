import { ActionTag, effectTag, SKILL_EFFECT_TAG } from '@holdline/shared/rules/tags';
import { enemyAction, power } from './abilities/ability.ts';
import { DefinitionKey } from './definition.ts';
import { place } from './place.ts';
import { retreat } from './retreat.ts';
import { skill } from './skill.ts';
import { effect } from './statuses/effect.ts';
import { swing } from './swing.ts';
import { upgrade } from './upgrade.ts';
const catalogs = new WeakMap();
function compile(pack) {
    const catalog = new Map();
    const builtIn = [
        place,
        upgrade,
        retreat,
        swing(ActionTag.Attack),
        swing(ActionTag.Heal),
        swing(ActionTag.RangedAttack, 'locks'),
    ];
    for (const definition of builtIn)
        catalog.set(definition.tag, definition);
    catalog.set(DefinitionKey.enemyAttack, swing(ActionTag.Attack, 'locks'));
    for (const [id, status] of Object.entries(pack.statuses))
        catalog.set(DefinitionKey.status(id), effect(effectTag(id), status));
    for (const [id, data] of Object.entries(pack.skills)) {
        catalog.set(DefinitionKey.skill(id), skill(data));
        catalog.set(DefinitionKey.skillBuff(id), effect(SKILL_EFFECT_TAG, data.passive ? { ...data, duration: 0 } : data));
    }
    for (const [id, data] of Object.entries(pack.powers))
        catalog.set(DefinitionKey.power(id), power(data));
    for (const [id, data] of Object.entries(pack.enemyActions))
        catalog.set(DefinitionKey.enemyAction(id), enemyAction(data));
    return catalog;
}
/** Every action that a pack's entities can have. All of the pack's matches share it. */
export function catalogOf(pack) {
    const catalog = catalogs.get(pack) ?? compile(pack);
    catalogs.set(pack, catalog);
    return catalog;
}
