import { Work } from '../work-budget.ts';
/** Systems search an entity's tags every tick, and a save holds their text. */
export function textWork(names) {
    let work = 0;
    if (names)
        for (const name of names)
            work += Work.call + (name.length >> 2);
    return work;
}
/** What each tick pays while an entity carries this action. */
export function actionUpkeep({ grants }) {
    return Work.carried + textWork(grants);
}
export function entityUpkeep({ catalog }, { actions }) {
    let upkeep = 0;
    for (const tag in actions) {
        const definition = catalog.get(actions[tag].definition);
        if (definition)
            upkeep += actionUpkeep(definition);
    }
    return upkeep;
}
