import { ActionTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import type { MatchState, PlayerState } from '@holdline/shared/state/match-state';
import type { MatchFeed } from '../../net/feed.ts';
import type { Prediction } from '../../prediction/prediction.ts';
import { castsAtStart, isShot, showCast, showHeroCast } from './ability-effects.ts';
import { showGates, showOutcome } from './effects.ts';
import { moveFlight, syncFlights } from './flights.ts';
import { countPower, playCues, playExitCue } from './play-cues.ts';
import { beginPrediction, endPrediction } from './predictions.ts';
import type { Scene } from './scene.ts';
import { playSwingEvents, syncBacklog, syncEntities } from './sync-entities.ts';
import { makeRoomForHeroes } from './sync-heroes.ts';

/** Updates a scene once a frame, from the match state and the player's predictions. */
export class SceneUpdater {
  private epoch = NaN;
  private revision = NaN;
  private wave = 0;
  private hadEnded = false;
  private seenCues = new Set<string>();
  private readonly seenPowerTicks = new Map<string, number>();
  private readonly predicted = new Set<number>();

  constructor(
    private readonly scene: Scene,
    private readonly feed: MatchFeed,
  ) {}

  update(elapsedMs: number, predictions: readonly Prediction[]): void {
    const { scene, feed } = this;
    const jumped = this.epoch !== feed.epoch.peek();
    this.epoch = feed.epoch.peek();
    scene.clock.update(feed.tick(), elapsedMs, jumped);
    if (jumped) this.reset();

    // Predictions start before the state is read, so one that is made and confirmed between two frames plays only once.
    for (const prediction of predictions) {
      if (!this.predicted.has(prediction.id)) beginPrediction(scene, prediction);
      this.predicted.add(prediction.id);
    }
    const hasPatch = jumped || this.revision !== feed.revision.peek();
    // A patch's frame has work enough, unless frames are so few that the last patch is still waiting.
    const takesBacklog = !hasPatch || scene.backlog.size > 0;
    if (hasPatch) this.sync(feed.state);
    this.revision = feed.revision.peek();
    for (const id of this.predicted) {
      if (predictions.some((prediction) => prediction.id === id)) continue;
      endPrediction(scene, id);
      this.predicted.delete(id);
    }
    if (takesBacklog) syncBacklog(scene);
    this.animate();
  }

  private reset(): void {
    const { actors, heroes, flights, effects } = this.scene;
    heroes.clear();
    for (const id of actors.keys()) if (id > 0) actors.delete(id);
    flights.clear();
    effects.remove(() => true);
    this.seenPowerTicks.clear();
  }

  private sync(state: MatchState): void {
    const { scene } = this;
    const cues = [...state.cues.entries()].flatMap(([key, cue]) => (this.seenCues.has(key) ? [] : [cue]));
    this.seenCues = new Set(state.cues.keys());
    for (const cue of cues) playExitCue(scene, cue);
    syncEntities(scene, state);
    playCues(scene, cues);
    syncFlights(scene, state);
    scene.charges.clear();
    state.players.forEach((player) => this.syncPowers(player));
    if (state.wave > this.wave && !scene.clock.jumped) {
      scene.sound('wave');
      showGates(scene, state.wave);
    }
    this.wave = state.wave;
    const hasEnded = state.phase === 'won' || state.phase === 'lost';
    if (hasEnded && !this.hadEnded && !scene.clock.jumped) showOutcome(scene, state.phase === 'won');
    this.hadEnded = hasEnded;
    // A predicted placement is undone as soon as another unit has its spot, without waiting for the refusal.
    for (const { id, spot } of scene.actors.values())
      if (id < 0 && [...state.entities.values()].some((entity) => entity.spot === spot)) endPrediction(scene, -id);
  }

  private syncPowers({ seat, actions }: PlayerState): void {
    const { scene } = this;
    for (const power of Object.values(scene.pack.powers)) {
      const action = actions.get(power.tag);
      if (!action || action.startTick < 0) continue;
      const { startTick, running, instigator } = action;
      if (power.held && running) scene.charges.set(seat, { power, startTick, fullTicks: toTicks(power.chargeTime) });
      if (this.seenPowerTicks.get(`${seat} ${power.tag}`) === startTick) continue;
      this.seenPowerTicks.set(`${seat} ${power.tag}`, startTick);
      if (scene.confirm(`start ${seat}`, power.tag) !== undefined) continue;
      if (power.held && scene.clock.isRecent(startTick)) scene.sound('charge');
      if (castsAtStart(power) && scene.clock.isRecent(startTick)) showHeroCast(scene, power, seat);
      const caster = isShot(power) ? scene.actors.get(instigator) : undefined;
      if (!caster) continue;
      if (scene.clock.isRecent(startTick)) countPower(scene, seat, power);
      showCast(scene, caster, power, startTick);
    }
  }

  private animate(): void {
    const { scene } = this;
    const { clock, actors } = scene;
    makeRoomForHeroes(scene);
    for (const actor of actors.values()) {
      actor.update(clock);
      playSwingEvents(scene, actor);
      // An actor with a predicted retreat is kept, because the prediction may be undone.
      if (actor.opacity(clock.nowMs) === 0 && !scene.isPredicted(actor.id, ActionTag.Retreat)) actors.delete(actor.id);
    }
    for (const flight of scene.flights.values()) moveFlight(scene, flight);
    scene.effects.remove(({ startMs, lengthMs }) => clock.nowMs - startMs >= lengthMs);
  }
}
