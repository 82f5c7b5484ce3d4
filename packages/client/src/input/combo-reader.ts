import type { InputStep } from '@holdline/shared/content/abilities';
import { advanceCombo, newCombo, pressCombo, releaseCombo, type ComboProgress } from '@holdline/shared/rules/combo';

export interface Combo {
  id: string;
  steps: readonly InputStep[];
}

/** A step came after its limit, or was let go before its hold was done. */
export type Slip = 'slow' | 'short';

export interface ComboListener {
  fired(id: string): void;
  slipped?(id: string, how: Slip): void;
  /** The last input of a combo that fired was let go. */
  released?(id: string): void;
}

/** A combo under way. */
export interface ComboHint extends Combo {
  /** The index of the step that is due. */
  step: number;
  /** The share of the step's limit that is left, or null if it has none or is being held. */
  timeLeft: number | null;
  /** The share of the step's hold that is done, or null if it is not being held. */
  held: number | null;
}

interface Track extends Combo {
  progress: ComboProgress;
  atMs: number;
  /** It fired, and its last input is still down. */
  latched: boolean;
}

/** A step that comes up to this long after its limit was still meant for the combo. */
const LATE_MS = 1200;

/** Runs the shared recogniser on timestamped presses, so that frame times never decide an outcome. */
export class ComboReader {
  private readonly tracks: Track[];
  private readonly down = new Set<string>();
  /** When each input was last pressed, until a combo fires or slips on it. */
  private readonly unspentMs = new Map<string, number>();

  constructor(
    combos: readonly Combo[],
    private readonly listener: ComboListener,
  ) {
    this.tracks = combos
      .filter(({ steps }) => steps.length > 0)
      .map((combo) => ({ ...combo, progress: newCombo(), atMs: 0, latched: false }));
  }

  /** Returns true if a combo took the press, which then means nothing else. */
  press(input: string, atMs: number): boolean {
    if (this.down.has(input)) return true;
    this.down.add(input);
    this.unspentMs.set(input, atMs);
    const meets = (step: InputStep | undefined): boolean => step?.input === input;
    let taken = false;
    for (const track of this.tracks) {
      this.advance(track, atMs);
      taken ||= meets(track.steps[track.progress.step]) || meets(track.steps[0]);
      if (pressCombo(track.steps, track.progress, meets)) this.fire(track);
    }
    // Combos may share a first step. Once one has fired, that step is spent for the others too.
    const fired = this.tracks.filter((track) => track.latched && meets(track.steps.at(-1)));
    for (const track of this.tracks) {
      if (fired.some(({ steps }) => steps.length > 1 && steps[0]?.input === track.steps[0]?.input)) {
        track.progress = newCombo();
      }
    }
    const late = taken ? undefined : this.tracks.find((track) => this.isLateFor(track, input, atMs));
    if (late) this.slip(late, 'slow');
    return taken || late !== undefined;
  }

  release(input: string, atMs: number): void {
    if (!this.down.delete(input)) return;
    for (const track of this.tracks) this.advance(track, atMs);
    const cutShort = this.tracks.find(
      ({ steps, progress }) => progress.held >= 0 && steps[progress.step]?.input === input,
    );
    // One input may be a tap for one combo and a hold for another.
    if (cutShort && this.unspentMs.has(input)) this.slip(cutShort, 'short');
    for (const track of this.tracks) {
      releaseCombo(track.steps, track.progress, (step) => step.input === input);
      if (!track.latched || track.steps.at(-1)?.input !== input) continue;
      track.latched = false;
      this.listener.released?.(track.id);
    }
  }

  /** For a lost focus, after which no release would be heard. */
  releaseAll(atMs: number): void {
    for (const track of this.tracks) track.progress = newCombo();
    this.unspentMs.clear();
    for (const input of [...this.down]) this.release(input, atMs);
  }

  /** Only a hold can fire between presses. Limits wait for the next press, whose stamp may be older than a frame. */
  frame(nowMs: number): void {
    for (const track of this.tracks) if (track.progress.held >= 0) this.advance(track, nowMs);
  }

  hints(nowMs: number): ComboHint[] {
    return this.tracks.flatMap(({ id, steps, progress: { step, waited, held }, atMs }) => {
      const due = steps[step];
      if (!due) return [];
      const seconds = Math.max(nowMs - atMs, 0) / 1000;
      if (held >= 0) return { id, steps, step, timeLeft: null, held: Math.min((held + seconds) / due.hold, 1) };
      const timeLeft = due.limit < 0 ? null : 1 - (waited + seconds) / due.limit;
      return step > 0 && (timeLeft ?? 1) > 0 ? { id, steps, step, timeLeft, held: null } : [];
    });
  }

  private advance(track: Track, toMs: number): void {
    const seconds = Math.max(toMs - track.atMs, 0) / 1000;
    track.atMs = Math.max(toMs, track.atMs);
    const wasHolding = track.progress.held >= 0;
    if (advanceCombo(track.steps, track.progress, seconds)) this.fire(track);
    else if (wasHolding && track.progress.step === 0 && track.progress.held < 0) this.slip(track, 'slow');
  }

  /** Whether the input is a later step, whose step before is still down or was pressed a moment ago. */
  private isLateFor({ steps }: Track, input: string, atMs: number): boolean {
    return steps.some((step, index) => {
      const before = steps[index - 1]?.input;
      if (step.input !== input || before === undefined) return false;
      const sinceMs = atMs - (this.unspentMs.get(before) ?? -Infinity);
      return this.down.has(before) || sinceMs < step.limit * 1000 + LATE_MS;
    });
  }

  private spend({ steps }: Track): void {
    for (const { input } of steps) this.unspentMs.delete(input);
  }

  private slip(track: Track, how: Slip): void {
    this.spend(track);
    this.listener.slipped?.(track.id, how);
  }

  private fire(track: Track): void {
    this.spend(track);
    track.latched = true;
    this.listener.fired(track.id);
  }
}
