/** A built-in action's key is its tag. The others need more, since two skills, say, share one tag. */
export const DefinitionKey = {
    enemyAttack: 'enemy-attack',
    status: (id) => `status:${id}`,
    skill: (id) => `skill:${id}`,
    skillBuff: (id) => `buff:${id}`,
    power: (id) => `power:${id}`,
    enemyAction: (id) => `enemy:${id}`,
};
