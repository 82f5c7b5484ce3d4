// The script of a page that holds nothing but a battlefield. Tests drive it through `window.rig`.
import { TICK_MS } from '@holdline/shared/rules/time';
import { EMPTY_OVERLAY } from '../../input/overlay.ts';
import type { Battlefield } from '../battlefield.ts';
import { createBattlefield } from '../create-battlefield.ts';
import type { Overlay } from '../draw/overlay.ts';
import type { Observation } from '../observation.ts';
import { RecordedFeed, type Recording } from './recorded-feed.ts';

export class Rig {
  feed!: RecordedFeed;
  field!: Battlefield;
  calm = false;
  readonly overlay: Overlay = { ...EMPTY_OVERLAY, seat: 0 };

  async open(tick: number, calm = false): Promise<void> {
    this.calm = calm;
    this.feed = new RecordedFeed((await (await fetch('recording')).json()) as Recording, tick);
    const options = { overlay: () => this.overlay, reducedMotion: () => this.calm };
    this.field = await createBattlefield(document.querySelector('main') as HTMLElement, this.feed, options);
    await this.nextFrame();
  }

  observe(): Observation {
    return this.canvas.observe();
  }

  private get canvas(): HTMLCanvasElement & { observe(): Observation; timing: { updateMs: number } } {
    return document.querySelector('canvas') as Rig['canvas'];
  }

  async nextFrame(): Promise<Observation> {
    await new Promise(requestAnimationFrame);
    return this.observe();
  }

  /** Moves on by a sixtieth of a second each frame, however slow the machine, and returns each frame's cost. */
  async playTo(tick: number, ticksPerFrame = 1000 / 60 / TICK_MS): Promise<number[]> {
    const costsMs = [];
    while (this.feed.tick() < tick) {
      this.feed.runTo(Math.min(this.feed.tick() + ticksPerFrame, tick));
      await new Promise(requestAnimationFrame);
      costsMs.push(this.canvas.timing.updateMs);
    }
    return costsMs;
  }
}

Object.assign(window, { rig: new Rig() });
