import type { TriggerName } from '@holdline/shared/content/steps';
import { blocked } from './blocked.ts';
import { death } from './death.ts';
import { hit } from './hit.ts';
import { hurt } from './hurt.ts';
import { kill } from './kill.ts';
import { ready } from './ready.ts';
import { spawn } from './spawn.ts';
import type { Trigger } from './trigger.ts';
import { wave } from './wave.ts';

/** What an action can name as its `trigger`. Those that answer one event fire in this order. */
export const TRIGGERS: Record<TriggerName, Trigger> = {
  spawn,
  ready,
  hurt,
  death,
  kill,
  hit,
  blocked,
  wave,
};
