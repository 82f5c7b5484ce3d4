import { OK, type Answer } from '@holdline/shared/protocol/answers';
import { callWaveEarly } from '../waves.ts';
import type { World } from '../world.ts';

/** The caller must have checked `canBeginWave`. */
export function callWave(world: World): Answer {
  callWaveEarly(world);
  return OK;
}
