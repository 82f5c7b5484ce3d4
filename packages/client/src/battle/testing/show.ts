import { levelOf } from '@holdline/shared/content/pack';
import { TICK_MS } from '@holdline/shared/rules/time';
import { observeScene } from '../observation.ts';
import { SceneUpdater } from '../scene/scene-updater.ts';
import { Scene } from '../scene/scene.ts';
import { RecordedFeed } from './recorded-feed.ts';
import { record } from './recording.ts';
import { skirmishPack } from './skirmish-pack.ts';

const TICKS_PER_FRAME = 0.25;

/** A scenario on the skirmish pack, followed frame by frame with nothing drawn. */
export function show(steps, { joinTick = 0, lagTicks = 0, edit = undefined } = {}) {
  const { pack } = skirmishPack(edit);
  const recording = record(pack, { seconds: 12, steps });
  const feed = new RecordedFeed(recording, joinTick);
  feed.lagTicks = lagTicks;
  const sounds = [];
  const scene = new Scene(pack, levelOf(pack, 1), (name) => sounds.push(name));
  const updater = new SceneUpdater(scene, feed);
  const predictions = [];
  const frame = () => updater.update(TICKS_PER_FRAME * TICK_MS, predictions);
  const seen = () => observeScene(scene, (point) => point);
  frame();
  return {
    feed,
    scene,
    sounds,
    predictions,
    frame,
    seen,
    ids: recording.ids,
    actor: (name) => seen().actors.find(({ id }) => id === recording.ids[name]),
    playTo(tick, onFrame = () => {}, ticksPerFrame = TICKS_PER_FRAME) {
      while (feed.tick() < tick) {
        feed.runTo(Math.min(feed.tick() + ticksPerFrame, tick));
        frame();
        onFrame();
      }
    },
  };
}
