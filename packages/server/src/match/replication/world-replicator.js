import { lookup, required } from '@holdline/shared/content/pack';
import { toTicks } from '@holdline/shared/rules/time';
import { ComboWindow } from '@holdline/shared/state/match-state';
import { Attribute } from '../../sim/attributes/sets.ts';
import { isPawn, REPLICA } from '../../sim/components.ts';
import { trackedFactory } from '../delta/tracked.ts';
import { ActionReplicator } from './actions.ts';
import { CommanderReplica } from './commanders.ts';
import { CueRecorder } from './cues.ts';
import { PawnReplica } from './pawns.ts';
import { ProjectileReplicator } from './projectiles.ts';
const newComboWindow = trackedFactory(ComboWindow);
/** There is none once it has left the state. */
function replicaOf(pawn) {
    return pawn[REPLICA];
}
/** Maps a world to the schema, copying each change as the world announces it. A world can have only one. */
export class WorldReplicator {
    world;
    state;
    cues;
    projectiles;
    /** By seat. */
    commanders = [];
    actions = new ActionReplicator((owner) => this.repDataOf(owner));
    patch = 0;
    constructor(world, state) {
        this.world = world;
        this.state = state;
        const { events } = world;
        this.cues = new CueRecorder(world, state.cues);
        this.projectiles = new ProjectileReplicator(world, state.projectiles);
        for (const pawn of world.store.pawns)
            if (pawn.removal === null)
                this.addPawn(pawn);
        events.on('spawn', ({ pawn }) => this.addPawn(pawn));
        events.on('pawnChanged', ({ pawn }) => replicaOf(pawn)?.copyFields());
        events.on('removed', ({ pawn }) => this.removePawn(pawn));
        events.on('actionChanged', ({ owner, tag, action }) => this.actions.update(owner, tag, action));
        events.on('attributeChanged', (change) => this.updateAttribute(change));
    }
    /** Copies what the world doesn't announce. */
    update() {
        const { world, state } = this;
        const { data } = world;
        for (const commander of world.store.commanders)
            if (!commander.removal)
                this.updateCommander(commander);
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
    endPatch() {
        this.patch++;
        this.projectiles.endPatch();
    }
    addPawn(pawn) {
        pawn[REPLICA] = new PawnReplica(pawn, this.state.entities);
        this.actions.addAll(pawn);
    }
    /** Its RepData leaves with it, and then notes no changes. */
    removePawn(pawn) {
        replicaOf(pawn)?.remove();
        pawn[REPLICA] = undefined;
    }
    updateAttribute({ entity, tag, before, after }) {
        const replica = replicaOf(entity);
        if (tag === Attribute.Health)
            replica?.copyHealth(after - before, this.world.data.tick, this.patch);
        else
            replica?.copyAttributes();
    }
    updateCommander(commander) {
        const { seat } = commander;
        const player = this.commanders[seat]?.commander === commander ? undefined : this.state.players.get(String(seat));
        if (player) {
            this.commanders[seat] = new CommanderReplica(commander, player);
            this.actions.addAll(commander);
        }
        this.commanders[seat]?.update(this.world.data);
    }
    repDataOf(entity) {
        if (isPawn(entity))
            return replicaOf(entity)?.state.actions;
        // A seat that was removed may have a new commander by now.
        const replica = this.commanders[entity.seat];
        return replica?.commander === entity ? replica.state.actions : undefined;
    }
    updateCombos() {
        const { combos } = this.state;
        const { teamCombos, tick } = this.world.data;
        if (combos.size > 0)
            for (const id of [...combos.keys()])
                if (!lookup(teamCombos, id))
                    combos.delete(id);
        for (const id in teamCombos) {
            const { step, seat, waited } = required(teamCombos, id);
            const limit = required(this.world.pack.teamCombos, id).steps[step]?.limit ?? -1;
            const untilTick = limit < 0 ? -1 : tick + toTicks(limit - waited);
            combos.set(id, Object.assign(combos.get(id) ?? newComboWindow(), { step, seat, untilTick }));
        }
    }
}
