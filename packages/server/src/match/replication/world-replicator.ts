import { lookup, required } from '@holdline/shared/content/pack';
import { creditsAt } from '@holdline/shared/rules/cost';
import { toTicks } from '@holdline/shared/rules/time';
import { ComboWindow, type MatchState, type PlayerState } from '@holdline/shared/state/match-state';
import { isPawn, type Commander, type Pawn } from '../../sim/components.ts';
import type { World } from '../../sim/world.ts';
import { replicateActions } from './actions.ts';
import { CueRecorder } from './cues.ts';
import { narrow, newReplica, replicatePawn } from './pawns.ts';
import { replicateProjectiles } from './projectiles.ts';

/** Clients work out the balance from its rate; it is sent again only once they would be this far out. */
const CREDITS_TOLERANCE = 1e-3;

/** By entity id: the last tick of a pawn's hits or heals since the last patch, and their sum. */
type Tallies = Map<number, { tick: number; amount: number }>;

/** Maps a world to the schema, looking only at the entities that have changed. */
export class WorldReplicator {
  private readonly cues: CueRecorder;
  private readonly hits: Tallies = new Map();
  private readonly heals: Tallies = new Map();

  constructor(
    private readonly world: World,
    private readonly state: MatchState,
  ) {
    this.cues = new CueRecorder(world, state.cues);
    world.events.on('damage', ({ target, amount }) => this.tally(this.hits, target, amount));
    world.events.on('heal', ({ target, amount }) => this.tally(this.heals, target, amount));
    world.events.on('removed', ({ pawn }) => world.changed.add(pawn));
  }

  update(): void {
    const { world, state } = this;
    const { data } = world;
    for (const entity of world.changed) if (isPawn(entity)) this.updatePawn(entity);
    for (const commander of world.store.commanders) {
      const player = state.players.get(String(commander.seat));
      if (player) this.updateCommander(commander, player);
    }
    world.changed.clear();
    replicateProjectiles(data, state.projectiles);
    this.cues.expire();
    this.updateCombos();
    state.homeHp = world.keep.attributes.Health.value;
    state.wave = data.wavesBegun;
    state.nextWaveTick = data.nextWaveTick ?? -1;
    state.kills = data.kills;
    state.leaks = data.leaks;
  }

  /** Call it when what `update` wrote is about to be sent. */
  endPatch(): void {
    if (this.hits.size > 0) this.hits.clear();
    if (this.heals.size > 0) this.heals.clear();
  }

  private tally(tallies: Tallies, { id }: Pawn, amount: number): void {
    tallies.set(id, { tick: this.world.data.tick, amount: amount + (tallies.get(id)?.amount ?? 0) });
  }

  private updatePawn(pawn: Pawn): void {
    const { entities } = this.state;
    const key = String(pawn.id);
    let replica = entities.get(key);
    if (pawn.removal !== null) {
      if (replica) entities.delete(key);
      return;
    }
    if (!replica) entities.set(key, (replica = newReplica(pawn)));
    replicatePawn(pawn, replica);
    const hit = this.hits.get(pawn.id);
    if (hit) {
      replica.hitTick = hit.tick;
      replica.hitAmount = Math.round(hit.amount);
    }
    const heal = this.heals.get(pawn.id);
    if (heal) {
      replica.healTick = heal.tick;
      replica.healAmount = Math.round(heal.amount);
    }
  }

  private updateCommander(commander: Commander, player: PlayerState): void {
    const { tick, outcome } = this.world.data;
    const credits = commander.attributes.Credits.value;
    const income = narrow(commander.income);
    if (income !== player.income || Math.abs(creditsAt(player, tick) - credits) > CREDITS_TOLERANCE) {
      player.assign({ credits: narrow(credits), creditsTick: tick, income });
    }
    player.rage = Math.floor(commander.attributes.Rage.value);
    if (this.world.changed.has(commander) || player.actions.size === 0) replicateActions(commander, player.actions);
    if (outcome === null) return;
    const { damage, healing, blocks } = commander.score;
    player.assign({ damage: Math.round(damage), healing: Math.round(healing), blocks });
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
