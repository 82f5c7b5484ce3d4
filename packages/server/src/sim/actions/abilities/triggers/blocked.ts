import { fireTrigger, type Trigger } from './trigger.ts';

export const blocked: Trigger = {
  description: 'a block begins, on either side of it',
  other: 'the other party',
  listeners: {
    block: [({ blocker, enemy }, world) => fireTrigger(world, enemy, { trigger: 'blocked', other: blocker })],
    held: [({ blocker, enemy }, world) => fireTrigger(world, blocker, { trigger: 'blocked', other: enemy })],
  },
};
