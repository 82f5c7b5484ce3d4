import type { Pack } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import type { z } from 'zod';
import { encoderOf } from '../../../../server/src/match/replication/state.ts';
import { WorldReplicator } from '../../../../server/src/match/replication/world-replicator.ts';
import { applyStep, createStage } from '../../../../server/src/sim/scenario/run-scenario.ts';
import { scenarioSchema } from '../../../../server/src/sim/scenario/scenario.ts';
import { step } from '../../../../server/src/sim/step.ts';
import type { Recording } from './recorded-feed.ts';

export type Script = z.input<typeof scenarioSchema>;

const PATCH_TICKS = 2;
const scratch = Buffer.alloc(1024 * 1024);

/** Runs a scenario on the real simulation, and keeps the patches that a server would send. */
export function record(pack: Pack, script: Script): Recording {
  const scenario = scenarioSchema.parse(script);
  const stage = createStage(pack, scenario);
  const { data } = stage.world;
  const state = Object.assign(new MatchState(), {
    phase: 'running',
    level: scenario.level,
    homeHpMax: pack.rules.homeHp,
  });
  for (const seat of [0, 1, 2, 3]) state.players.set(String(seat), Object.assign(new PlayerState(), { seat }));
  const [encoder, replicator] = [encoderOf(state), new WorldReplicator(stage.world, state)];
  const patches: Recording['patches'] = [];
  for (; data.tick <= toTicks(scenario.seconds); step(stage.world)) {
    for (const due of scenario.steps) if (toTicks(due.at) === data.tick) applyStep(stage, due);
    if (data.tick % PATCH_TICKS !== 0) continue;
    replicator.update();
    state.tick = data.tick;
    const patch = encoder.encode({ offset: 0 }, undefined, scratch);
    patches.push({ tick: data.tick, base64: Buffer.from(patch).toString('base64') });
    encoder.discardChanges();
    replicator.endPatch();
  }
  return { pack, patches, ids: Object.fromEntries([...stage.pawns].map(([name, { id }]) => [name, id])) };
}
