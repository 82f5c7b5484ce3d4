import { barrowGate } from './barrow-gate.ts';
import { cinderThrone } from './cinder-throne.ts';
import { cloverFork } from './clover-fork.ts';
import { dragonsRoost } from './dragons-roost.ts';
import { gloamMarsh } from './gloam-marsh.ts';
import { millersMeander } from './millers-meander.ts';
import { raidersGulch } from './raiders-gulch.ts';
import { runeTerraces } from './rune-terraces.ts';
import { threeFords } from './three-fords.ts';
import { tuskRun } from './tusk-run.ts';
import { twinPasses } from './twin-passes.ts';
import { wyvernCrags } from './wyvern-crags.ts';

export const PLANS = [
  cloverFork,
  millersMeander,
  twinPasses,
  raidersGulch,
  tuskRun,
  cinderThrone,
  gloamMarsh,
  barrowGate,
  runeTerraces,
  wyvernCrags,
  threeFords,
  dragonsRoost,
];
