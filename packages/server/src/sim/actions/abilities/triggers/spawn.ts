import { fireTrigger, type Trigger } from './trigger.ts';

export const spawn: Trigger = {
  description: 'it enters play',
  other: null,
  listeners: { entered: [({ pawn }, world) => fireTrigger(world, pawn, { trigger: 'spawn' })] },
};
