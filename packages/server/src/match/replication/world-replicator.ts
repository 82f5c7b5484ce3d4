import { lookup, required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { ComboWindow, type MatchState } from '@holdline/shared/state/match-state';
import { challengeCountOf } from '../../sim/challenge.ts';
import { NOBODY } from '../../sim/entity.ts';
import { heroOf } from '../../sim/heroes/find.ts';
import { Commanders } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';
import { copyCommander } from './commanders.ts';
import { CueRecorder } from './cues.ts';
import { PawnReplicator } from './pawns.ts';
import { ProjectileReplicator } from './projectiles.ts';

/**
 * Copies a world into the replicated state before each patch. It observes the entity store, so a rule never has to report
 * a change. Hits, launches and cues leave nothing in the world to copy, so those come from its events.
 */
export class WorldReplicator {
  private readonly pawns: PawnReplicator;
  private readonly cues?: CueRecorder;
  private readonly projectiles?: ProjectileReplicator;

  constructor(
    private readonly world: World,
    private readonly state: MatchState,
    showsEvents = true,
  ) {
    this.pawns = new PawnReplicator(world, state.entities);
    if (!showsEvents) return;
    this.pawns.showHits();
    this.cues = new CueRecorder(world, state.cues);
    this.projectiles = new ProjectileReplicator(world, state.projectiles);
  }

  update(): void {
    const { world, state } = this;
    const { data } = world;
    for (const commander of world.entities.query(Commanders)) {
      const player = state.players.get(String(commander.seat));
      if (!player) continue;
      copyCommander(commander, player, data);
      player.hero = heroOf(world, commander.seat)?.id ?? NOBODY;
    }
    this.pawns.update();
    this.projectiles?.update();
    this.cues?.expire();
    this.updateCombos();
    state.homeHp = world.keep.attributes.Health.value;
    state.homeHpMax = world.keep.attributes.HealthMax.value;
    state.wave = data.wavesBegun;
    state.nextWaveTick = data.nextWaveTick ?? -1;
    state.kills = data.kills;
    if (state.leaks !== data.leaks) for (const [enemy, count] of data.leaked) state.leaked.set(enemy, count);
    state.leaks = data.leaks;
    state.challengeCount = data.outcome ? challengeCountOf(world) : data.challengeCount;
  }

  /** Call it when what `update` wrote is about to be sent. */
  endPatch(): void {
    this.pawns.endPatch();
    this.projectiles?.endPatch();
  }

  private updateCombos(): void {
    const { combos } = this.state;
    const { teamCombos, tick } = this.world.data;
    if (combos.size > 0) for (const id of [...combos.keys()]) if (!lookup(teamCombos, id)) combos.delete(id);
    for (const id in teamCombos) {
      const { step, seats, waited } = required(teamCombos, id);
      const limit = required(this.world.pack.teamCombos, id).steps[step]?.limit ?? -1;
      const untilTick = limit < 0 ? -1 : tick + toTicks(limit - waited);
      combos.set(id, Object.assign(combos.get(id) ?? new ComboWindow(), { step, seat: seats.at(-1), untilTick }));
    }
  }
}
