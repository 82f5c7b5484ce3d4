import { cinderThrone } from './cinder-throne.ts';
import { cloverFork } from './clover-fork.ts';
import { millersMeander } from './millers-meander.ts';
import { raidersGulch } from './raiders-gulch.ts';
import { tuskRun } from './tusk-run.ts';
import { twinPasses } from './twin-passes.ts';

export const PLANS = [cloverFork, millersMeander, twinPasses, raidersGulch, tuskRun, cinderThrone];
