export const BUILT_IN_STATUSES = {
    burning: {
        name: { en: 'Burning', zh: '燃烧' },
        description: { en: 'Loses health over time, whatever its defence.', zh: '持续损失生命，无视防御。' },
        duration: 3,
        period: 0.5,
        damage: 10,
    },
    stun: {
        name: { en: 'Stunned', zh: '眩晕' },
        description: { en: 'Cannot move or attack.', zh: '无法移动或攻击。' },
        duration: 2,
        grants: ['State.Stunned'],
    },
    slow: {
        name: { en: 'Slowed', zh: '减速' },
        description: { en: 'Walks more slowly.', zh: '移动速度降低。' },
        duration: 3,
        speed: 0.5,
    },
    thorns: {
        name: { en: 'Thorns', zh: '荆棘' },
        description: { en: 'Returns part of each blow to the attacker.', zh: '将部分伤害反弹给攻击者。' },
        duration: 0,
        reflect: 0.3,
    },
    rally: {
        name: { en: 'Rallied', zh: '鼓舞' },
        description: { en: 'Attacks faster.', zh: '攻击速度提升。' },
        duration: 6,
        atk_interval: 0.6,
    },
};
export const BUILT_IN_PROJECTILES = {
    bolt: { speed: 900, radius: 14, pierce: 2 },
};
export const BUILT_IN_POWERS = {
    rally: {
        name: { en: 'Rally', zh: '鼓舞' },
        description: { en: 'Your units attack faster for a while.', zh: '你的单位在短时间内攻击更快。' },
        targets: 'own_units',
        effect: 'rally',
        cost: 30,
        cooldown: 15,
        keys: [{ input: 'KeyX' }, { input: 'KeyY', limit: 0.2 }],
        gamepad: [{ input: 'LT' }, { input: 'Y', limit: 0.4 }],
    },
    shockwave: {
        name: { en: 'Shockwave', zh: '冲击波' },
        description: { en: 'Stuns the enemies around the pointer.', zh: '击晕指针周围的敌人。' },
        radius: 140,
        effect: 'stun',
        cost: 35,
        cooldown: 12,
        keys: [{ input: 'KeyC' }, { input: 'KeyJ', limit: 0.2 }],
        gamepad: [{ input: 'LT' }, { input: 'X', limit: 0.4 }],
    },
    barrage: {
        name: { en: 'Barrage', zh: '火雨' },
        description: {
            en: 'Rains fire on an area. The longer you charge it, the harder it hits.',
            zh: '向目标区域降下火雨，蓄力越久伤害越高。',
        },
        behaviour: 'charge',
        radius: 120,
        damage: 120,
        charge_time: 2,
        charge_factor: 2.5,
        effect: 'burning',
        cost: 50,
        cooldown: 15,
        keys: [{ input: 'KeyF', hold: 0.4 }],
        gamepad: [{ input: 'RT', hold: 0.4 }],
    },
    bolt: {
        name: { en: 'Bolt', zh: '穿云箭' },
        description: { en: 'Your selected unit fires a piercing shot at the pointer.', zh: '选中的单位朝指针射出穿透箭。' },
        behaviour: 'shot',
        projectile: 'bolt',
        atk_factor: 2.5,
        delay: 0.2,
        animation: 'attack',
        cost: 15,
        cooldown: 3,
        keys: [{ input: 'KeyB' }],
        gamepad: [{ input: 'LT' }, { input: 'B', limit: 0.4 }],
    },
};
export const BUILT_IN_TEAM_COMBOS = {
    firestorm: {
        name: { en: 'Firestorm', zh: '烈焰风暴' },
        description: {
            en: "Start a Barrage just after a teammate's Shockwave, and it hits much harder.",
            zh: '在队友的冲击波之后立即发动火雨，伤害大幅提升。',
        },
        steps: [{ power: 'shockwave' }, { power: 'barrage', limit: 2 }],
        multiplier: 2,
    },
};
