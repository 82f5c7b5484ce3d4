import { lookup, required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { ComboWindow, type MatchState } from '@holdline/shared/state/match-state';
import { Attribute } from '../../sim/attributes/sets.ts';
import { isPawn, REPLICA, type Commander, type Entity, type Pawn } from '../../sim/components.ts';
import type { Events } from '../../sim/events.ts';
import type { World } from '../../sim/world.ts';
import { ActionReplicator, type RepDataMap } from './actions.ts';
import { CommanderReplica } from './commanders.ts';
import { CueRecorder } from './cues.ts';
import { PawnReplica } from './pawns.ts';
import { ProjectileReplicator } from './projectiles.ts';

/** There is none once it has left the state. */
function replicaOf(pawn: Pawn): PawnReplica | undefined {
  return pawn[REPLICA] as PawnReplica | undefined;
}

/** Maps a world to the schema, copying each change as the world announces it. A world can have only one. */
export class WorldReplicator {
  private readonly cues: CueRecorder;
  private readonly projectiles: ProjectileReplicator;
  /** By seat. */
  private readonly commanders: CommanderReplica[] = [];
  private readonly actions = new ActionReplicator((owner) => this.repDataOf(owner));
  private patch = 0;

  constructor(
    private readonly world: World,
    private readonly state: MatchState,
  ) {
    const { events } = world;
    this.cues = new CueRecorder(world, state.cues);
    this.projectiles = new ProjectileReplicator(world, state.projectiles);
    for (const pawn of world.store.pawns) if (pawn.removal === null) this.addPawn(pawn);
    events.on('spawn', ({ pawn }) => this.addPawn(pawn));
    events.on('pawnChanged', ({ pawn }) => replicaOf(pawn)?.copyFields());
    events.on('removed', ({ pawn }) => this.removePawn(pawn));
    events.on('actionChanged', ({ owner, tag, action }) => this.actions.update(owner, tag, action));
    events.on('attributeChanged', (change) => this.updateAttribute(change));
  }

  /** Copies what the world doesn't announce. */
  update(): void {
    const { world, state } = this;
    const { data } = world;
    for (const commander of world.store.commanders) if (!commander.removal) this.updateCommander(commander);
    this.projectiles.update();
    this.cues.expire();
    this.updateCombos();
    state.homeHp = world.keep.attributes.Health;
    state.wave = data.wavesBegun;
    state.nextWaveTick = data.nextWaveTick ?? -1;
    state.kills = data.kills;
    state.leaks = data.leaks;
  }

  /** Call it when what `update` wrote is about to be sent. */
  endPatch(): void {
    this.patch++;
    this.projectiles.endPatch();
  }

  private addPawn(pawn: Pawn): void {
    pawn[REPLICA] = new PawnReplica(pawn, this.state.entities);
    this.actions.addAll(pawn);
  }

  /** Its RepData leaves with it, and then notes no changes. */
  private removePawn(pawn: Pawn): void {
    replicaOf(pawn)?.remove();
    pawn[REPLICA] = undefined;
  }

  private updateAttribute({ entity, tag, before, after }: Events['attributeChanged']): void {
    const replica = replicaOf(entity);
    if (tag === Attribute.Health) replica?.copyHealth(after - before, this.world.data.tick, this.patch);
    else replica?.copyAttributes();
  }

  private updateCommander(commander: Commander): void {
    const { seat } = commander;
    const player = this.commanders[seat]?.commander === commander ? undefined : this.state.players.get(String(seat));
    if (player) {
      this.commanders[seat] = new CommanderReplica(commander, player);
      this.actions.addAll(commander);
    }
    this.commanders[seat]?.update(this.world.data);
  }

  private repDataOf(entity: Entity): RepDataMap | undefined {
    if (isPawn(entity)) return replicaOf(entity)?.state.actions;
    // A seat that was removed may have a new commander by now.
    const replica = this.commanders[entity.seat];
    return replica?.commander === entity ? replica.state.actions : undefined;
  }

  private updateCombos(): void {
    const { combos } = this.state;
    const { teamCombos, tick } = this.world.data;
    if (combos.size > 0) for (const id of [...combos.keys()]) if (!lookup(teamCombos, id)) combos.delete(id);
    for (const id in teamCombos) {
      const { step, seat, waited } = required(teamCombos, id);
      const limit = required(this.world.pack.teamCombos, id).steps[step]?.limit ?? -1;
      const untilTick = limit < 0 ? -1 : tick + toTicks(limit - waited);
      combos.set(id, Object.assign(combos.get(id) ?? new ComboWindow(), { step, seat, untilTick }));
    }
  }
}
