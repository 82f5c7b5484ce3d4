import type { Pack } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import type { z } from 'zod';
import { ChangeLog } from '../../../../server/src/match/delta/change-log.ts';
import { trackedFactory } from '../../../../server/src/match/delta/tracked.ts';
import { WorldReplicator } from '../../../../server/src/match/replication/world-replicator.ts';
import { applyStep, createStage } from '../../../../server/src/sim/scenario/run-scenario.ts';
import { scenarioSchema } from '../../../../server/src/sim/scenario/scenario.ts';
import { step } from '../../../../server/src/sim/step.ts';
import type { Recording } from './recorded-feed.ts';

export type Script = z.input<typeof scenarioSchema>;

const PATCH_TICKS = 2;
const scratch = Buffer.alloc(1024 * 1024);
const newState = trackedFactory(MatchState);
const newPlayer = trackedFactory(PlayerState);

/** Runs a scenario on the real simulation, and keeps the patches that a server would send. */
export function record(pack: Pack, script: Script): Recording {
  const scenario = scenarioSchema.parse(script);
  const stage = createStage(pack, scenario);
  const { data } = stage.world;
  const state = Object.assign(newState(), { phase: 'running', level: scenario.level, homeHpMax: pack.rules.homeHp });
  for (const seat of [0, 1, 2, 3]) state.players.set(String(seat), Object.assign(newPlayer(), { seat }));
  const [log, replicator] = [new ChangeLog(state), new WorldReplicator(stage.world, state)];
  const patches: Recording['patches'] = [];
  for (; data.tick <= toTicks(scenario.seconds); step(stage.world)) {
    for (const due of scenario.steps) if (toTicks(due.at) === data.tick) applyStep(stage, due);
    if (data.tick % PATCH_TICKS !== 0) continue;
    replicator.update();
    state.tick = data.tick;
    const output = { bytes: scratch, offset: 0 };
    log.writePatch(output);
    patches.push({ tick: data.tick, base64: scratch.toString('base64', 0, output.offset) });
    replicator.endPatch();
  }
  return { pack, patches, ids: Object.fromEntries([...stage.pawns].map(([name, { id }]) => [name, id])) };
}
