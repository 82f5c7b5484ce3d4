import { lookup, required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { ComboWindow, type MatchState } from '@holdline/shared/state/match-state';
import { Attribute } from '../../sim/attributes/sets.ts';
import { isPawn, type Commander, type Entity, type Pawn } from '../../sim/components.ts';
import type { AttributeChange, Events } from '../../sim/events.ts';
import type { World } from '../../sim/world.ts';
import { ActionReplicator } from './actions.ts';
import { CommanderReplica } from './commanders.ts';
import { CueRecorder } from './cues.ts';
import { PawnReplica } from './pawns.ts';
import { ProjectileReplicator } from './projectiles.ts';

/** Maps a world to the schema, looking only at what the world has said has changed. */
export class WorldReplicator {
  private readonly cues: CueRecorder;
  private readonly projectiles: ProjectileReplicator;
  private readonly pawns = new Map<number, PawnReplica>();
  /** By seat. */
  private readonly commanders: CommanderReplica[] = [];
  private readonly actions = new ActionReplicator((owner) => this.replicaOf(owner)?.state.actions);
  private readonly changedPawns: Pawn[];
  private readonly changedActions: Events['actionChanged'][] = [];
  private readonly changedAttributes: { change: AttributeChange; tick: number }[] = [];
  private patch = 0;

  constructor(
    private readonly world: World,
    private readonly state: MatchState,
  ) {
    const { events, data } = world;
    this.cues = new CueRecorder(world, state.cues);
    this.projectiles = new ProjectileReplicator(world, state.projectiles);
    this.changedPawns = [...world.store.pawns];
    for (const type of ['spawn', 'pawnChanged', 'removed'] as const)
      events.on(type, ({ pawn }) => this.changedPawns.push(pawn));
    events.on('actionChanged', (change) => this.changedActions.push(change));
    events.on('attributeChanged', (change) => {
      // The keep's and the commanders' few attributes are read for every patch.
      if (isPawn(change.entity)) this.changedAttributes.push({ change, tick: data.tick });
    });
  }

  update(): void {
    const { world, state } = this;
    const { data } = world;
    // Actions go first, so that one which ended before its owner did is out of the owner's map when that is reused.
    for (const { owner, tag, action } of this.changedActions) this.actions.update(owner, tag, action);
    for (const pawn of this.changedPawns) this.updatePawn(pawn);
    for (const { change, tick } of this.changedAttributes) this.updateAttribute(change, tick);
    this.changedPawns.length = this.changedActions.length = this.changedAttributes.length = 0;
    for (const commander of world.store.commanders) this.updateCommander(commander);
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

  private updatePawn(pawn: Pawn): void {
    const replica = this.pawns.get(pawn.id);
    if (pawn.removal !== null) {
      this.actions.removeAll(pawn);
      this.pawns.delete(pawn.id);
      replica?.remove();
    } else if (replica) replica.copyFields();
    else {
      this.pawns.set(pawn.id, new PawnReplica(pawn, this.state.entities));
      this.actions.addAll(pawn);
    }
  }

  private updateAttribute({ entity, tag, before, after }: AttributeChange, tick: number): void {
    const replica = this.pawns.get(entity.id);
    if (tag === Attribute.Health) replica?.copyHealth(after - before, tick, this.patch);
    else replica?.copyAttribute(tag);
  }

  private updateCommander(commander: Commander): void {
    const { seat } = commander;
    const player = this.commanders[seat] ? undefined : this.state.players.get(String(seat));
    if (player) {
      this.commanders[seat] = new CommanderReplica(commander, player);
      this.actions.addAll(commander);
    }
    this.commanders[seat]?.update(this.world.data);
  }

  private replicaOf(entity: Entity): PawnReplica | CommanderReplica | undefined {
    return isPawn(entity) ? this.pawns.get(entity.id) : this.commanders[entity.seat];
  }

  private updateCombos(): void {
    const { combos } = this.state;
    const { teamCombos, tick } = this.world.data;
    if (combos.size > 0) for (const id of [...combos.keys()]) if (!lookup(teamCombos, id)) combos.delete(id);
    for (const id in teamCombos) {
      const { step, seat, waited } = required(teamCombos, id);
      const limit = required(this.world.pack.teamCombos, id).steps[step]?.limit ?? -1;
      if (!combos.has(id)) combos.set(id, new ComboWindow());
      combos.get(id)?.assign({ step, seat, untilTick: limit < 0 ? -1 : tick + toTicks(limit - waited) });
    }
  }
}
