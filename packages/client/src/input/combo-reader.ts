import type { InputStep } from '@holdline/shared/content/abilities';
import { advanceCombo, newCombo, pressCombo, releaseCombo, type ComboProgress } from '@holdline/shared/rules/combo';

export interface Combo {
  id: string;
  steps: readonly InputStep[];
}

/** Why a combo failed: a step came after its time limit (`slow`), or a hold was released early (`short`). */
export type ComboMiss = 'slow' | 'short';

interface ComboListener {
  fired(id: string): void;
  missed?(id: string, how: ComboMiss): void;
  /** Called when the last input of a fired combo is released. */
  released?(id: string): void;
}

/** A combo in progress. */
export interface ComboHint extends Combo {
  /** The index of the next step. */
  step: number;
  /** The share of the step's limit that is left, or null if it has none or is being held. */
  timeLeft: number | null;
  /** The share of the step's hold that is done, or null if it is not being held. */
  held: number | null;
}

interface ComboState extends Combo {
  progress: ComboProgress;
  atMs: number;
  /** True while the combo has fired and its last input is still down. */
  latched: boolean;
}

/** A step that is late by at most this long is reported as a miss. */
const LATE_MS = 1200;

/** Runs the shared combo recogniser on timestamped presses, so that the frame rate never affects the result. */
export class ComboReader {
  private readonly states: ComboState[];
  private readonly down = new Set<string>();
  /** When each input was last pressed. An entry is removed when a combo fires or misses on it. */
  private readonly unconsumedMs = new Map<string, number>();

  constructor(
    combos: readonly Combo[],
    private readonly listener: ComboListener,
  ) {
    this.states = combos
      .filter(({ steps }) => steps.length > 0)
      .map((combo) => ({ ...combo, progress: newCombo(), atMs: 0, latched: false }));
  }

  /** Returns true if a combo consumed the press, in which case the caller should ignore it. */
  press(input: string, atMs: number): boolean {
    if (this.down.has(input)) return true;
    this.down.add(input);
    this.unconsumedMs.set(input, atMs);
    const meets = (step: InputStep | undefined): boolean => step?.input === input;
    let taken = false;
    for (const state of this.states) {
      this.advance(state, atMs);
      taken ||= meets(state.steps[state.progress.step]) || meets(state.steps[0]);
      if (pressCombo(state.steps, state.progress, meets)) this.fire(state);
    }
    // Combos may share a first step. When one of them fires, the others are reset.
    const fired = this.states.filter((state) => state.latched && meets(state.steps.at(-1)));
    for (const state of this.states) {
      if (fired.some(({ steps }) => steps.length > 1 && steps[0]?.input === state.steps[0]?.input)) {
        state.progress = newCombo();
      }
    }
    const late = taken ? undefined : this.states.find((state) => this.isLateFor(state, input, atMs));
    if (late) this.miss(late, 'slow');
    return taken || late !== undefined;
  }

  release(input: string, atMs: number): void {
    if (!this.down.delete(input)) return;
    for (const state of this.states) this.advance(state, atMs);
    const cutShort = this.states.find(
      ({ steps, progress }) => progress.held >= 0 && steps[progress.step]?.input === input,
    );
    // One input may be a tap for one combo and a hold for another.
    if (cutShort && this.unconsumedMs.has(input)) this.miss(cutShort, 'short');
    for (const state of this.states) {
      releaseCombo(state.steps, state.progress, (step) => step.input === input);
      if (!state.latched || state.steps.at(-1)?.input !== input) continue;
      state.latched = false;
      this.listener.released?.(state.id);
    }
  }

  /** Call this when the window loses focus, because no release events arrive after that. */
  releaseAll(atMs: number): void {
    for (const state of this.states) state.progress = newCombo();
    this.unconsumedMs.clear();
    for (const input of [...this.down]) this.release(input, atMs);
  }

  /** Advances holds only. Time limits are checked at the next press, whose timestamp may be earlier than this frame. */
  frame(nowMs: number): void {
    for (const state of this.states) if (state.progress.held >= 0) this.advance(state, nowMs);
  }

  hints(nowMs: number): ComboHint[] {
    return this.states.flatMap(({ id, steps, progress: { step, waited, held }, atMs }) => {
      const due = steps[step];
      if (!due) return [];
      const seconds = Math.max(nowMs - atMs, 0) / 1000;
      if (held >= 0) return { id, steps, step, timeLeft: null, held: Math.min((held + seconds) / due.hold, 1) };
      const timeLeft = due.limit < 0 ? null : 1 - (waited + seconds) / due.limit;
      return step > 0 && (timeLeft ?? 1) > 0 ? { id, steps, step, timeLeft, held: null } : [];
    });
  }

  private advance(state: ComboState, toMs: number): void {
    const seconds = Math.max(toMs - state.atMs, 0) / 1000;
    state.atMs = Math.max(toMs, state.atMs);
    const wasHolding = state.progress.held >= 0;
    if (advanceCombo(state.steps, state.progress, seconds)) this.fire(state);
    else if (wasHolding && state.progress.step === 0 && state.progress.held < 0) this.miss(state, 'slow');
  }

  /** Whether the input is a later step of the combo, and the previous step is still down or was pressed recently. */
  private isLateFor({ steps }: ComboState, input: string, atMs: number): boolean {
    return steps.some((step, index) => {
      const before = steps[index - 1]?.input;
      if (step.input !== input || before === undefined) return false;
      const sinceMs = atMs - (this.unconsumedMs.get(before) ?? -Infinity);
      return this.down.has(before) || sinceMs < step.limit * 1000 + LATE_MS;
    });
  }

  private consume({ steps }: ComboState): void {
    for (const { input } of steps) this.unconsumedMs.delete(input);
  }

  private miss(state: ComboState, how: ComboMiss): void {
    this.consume(state);
    this.listener.missed?.(state.id, how);
  }

  private fire(state: ComboState): void {
    this.consume(state);
    state.latched = true;
    this.listener.fired(state.id);
  }
}
