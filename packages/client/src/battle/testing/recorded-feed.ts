import { Decoder } from '@colyseus/schema';
import type { Pack } from '@holdline/shared/content/pack';
import { MatchState } from '@holdline/shared/state/match-state';
import { signal } from '@preact/signals';
import type { MatchFeed } from '../../net/feed.ts';

export interface Recording {
  pack: Pack;
  patches: { tick: number; base64: string }[];
  /** Entity ids by scenario name. */
  ids: Record<string, number>;
}

/** A feed whose time moves only when it is told to. */
export class RecordedFeed implements MatchFeed {
  readonly revision = signal(0);
  readonly epoch = signal(0);
  readonly pack: Pack;
  /** How long patches take to arrive. */
  lagTicks = 0;
  private decoder = new Decoder(new MatchState());
  private applied = 0;
  private now = 0;

  constructor(
    private readonly recording: Recording,
    tick = 0,
  ) {
    this.pack = recording.pack;
    this.runTo(tick);
  }

  get state(): MatchState {
    return this.decoder.state;
  }

  tick(): number {
    return this.now;
  }

  runTo(tick: number): void {
    this.now = tick;
    const { patches } = this.recording;
    for (
      let patch = patches[this.applied];
      patch && patch.tick <= tick - this.lagTicks;
      patch = patches[++this.applied]
    ) {
      this.decoder.decode(Uint8Array.from(atob(patch.base64), (byte) => byte.charCodeAt(0)));
      this.revision.value++;
    }
  }

  jumpTo(tick: number): void {
    this.decoder = new Decoder(new MatchState());
    this.applied = 0;
    this.runTo(tick);
    this.epoch.value++;
  }
}
