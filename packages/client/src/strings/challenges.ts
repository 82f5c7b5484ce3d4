import type { Phrases } from './phrases.ts';

/** A level's challenge, written from its data, and how it stands in a battle. */
export const challenges = {
  'challenge.sentence': ['Win {goal}.', '{goal}，并取得胜利。'],
  'challenge.ofClasses': [
    'Win {goal} of the {count:class|classes} {classes}.',
    '{goal}（仅计{classes}这 {count} 类），并取得胜利。',
  ],
  'challenge.atMost': ['at most', '至多'],
  'challenge.atLeast': ['at least', '至少'],
  'challenge.exactly': ['exactly', '恰好'],
  'challenge.between': ['{least} to', ' {least} 至'],

  'challenge.placed': ['after placing {bound} {count} {count:unit|units}', '部署{bound} {count} 个单位'],
  'challenge.lost': ['after losing {bound} {count} {count:unit|units}', '损失{bound} {count} 个单位'],
  'challenge.upgrades': ['with {bound} {count} {count:upgrade|upgrades}', '升级{bound} {count} 次'],
  'challenge.promotions': ['with {bound} {count} {count:promotion|promotions}', '晋升{bound} {count} 次'],
  'challenge.retreats': ['with {bound} {count} {count:retreat|retreats}', '撤退{bound} {count} 次'],
  'challenge.powers': ['after using {bound} {count} {count:power|powers}', '使用指挥技{bound} {count} 次'],
  'challenge.falls': ['with {bound} {count} {count:fall|falls} of a hero', '英雄倒下{bound} {count} 次'],
  'challenge.early_waves': ['after calling {bound} {count} {count:wave|waves} early', '提前召唤{bound} {count} 波敌人'],
  'challenge.interrupts': [
    'after interrupting {bound} {count} signalled {count:attack|attacks}',
    '打断{bound} {count} 次预警招式',
  ],
  'challenge.hero_kills': ['with {bound} {count} {count:kill|kills} by heroes', '英雄击杀{bound} {count} 个敌人'],
  'challenge.seconds': ['in a time of {bound} {count}', '用时{bound} {count}'],

  'challenge.no.placed': ['without placing a unit', '不部署任何单位'],
  'challenge.no.lost': ['without losing a unit', '不损失任何单位'],
  'challenge.no.upgrades': ['without upgrading a unit', '不升级任何单位'],
  'challenge.no.promotions': ['without promoting a unit', '不晋升任何单位'],
  'challenge.no.retreats': ['without retreating a unit', '不撤退任何单位'],
  'challenge.no.powers': ['without using a power', '不使用指挥技'],
  'challenge.no.falls': ['without a hero falling', '没有英雄倒下'],
  'challenge.no.early_waves': ['without calling a wave early', '不提前召唤敌人'],
  'challenge.no.interrupts': ['without interrupting an attack', '不打断任何招式'],
  'challenge.no.hero_kills': ['without a kill by a hero', '英雄不击杀任何敌人'],

  'goal.challenge': ['Fourth star: {name}', '第四颗星：{name}'],
  'goal.challengeTitle': ['Challenge', '挑战'],
  'goal.stageTitle': ['Twist and boons', '变数与祝福'],
  'goal.holding': ['Met so far', '目前达成'],
  'goal.met': ['Met', '已达成'],
  'goal.open': ['Not met yet', '尚未达成'],
  'goal.failed': ['Failed', '已失败'],
  'goal.failedNews': ['Challenge failed: {name}', '挑战失败：{name}'],
  'goal.metNews': ['“{name}” is met. Now win for the fourth star!', '已完成「{name}」，获胜即得第四颗星！'],
  'goal.stage': ['Stage {stage} of {stages}', '第 {stage}/{stages} 关'],
  'goal.twist': ['Twist: {name}', '变数：{name}'],
  'goal.boons': ['{count} {count:boon|boons}', '{count} 项祝福'],
} as const satisfies Phrases;
