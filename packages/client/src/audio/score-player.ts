import type { Instrument, Note, Score } from './scores.ts';

interface Timbre {
  wave: OscillatorType;
  volume: number;
  attackSeconds: number;
  /**
   * The time constant of the fade. A held note starts to fade at its end, and any other note right after its attack.
   */
  fadeSeconds: number;
  held: boolean;
  lowPassHz: number;
  /** A drum's pitch, which drops as it fades. */
  drumHz?: number;
}

// prettier-ignore
const TIMBRES: Record<Instrument, Timbre> = {
  flute: { wave: 'triangle', volume: 0.17, attackSeconds: 0.05, fadeSeconds: 0.09, held: true, lowPassHz: 2400 },
  horn: { wave: 'sawtooth', volume: 0.11, attackSeconds: 0.04, fadeSeconds: 0.07, held: true, lowPassHz: 1100 },
  harp: { wave: 'triangle', volume: 0.14, attackSeconds: 0.005, fadeSeconds: 0.24, held: false, lowPassHz: 2000 },
  strings: { wave: 'sawtooth', volume: 0.035, attackSeconds: 0.4, fadeSeconds: 0.25, held: true, lowPassHz: 800 },
  bass: { wave: 'triangle', volume: 0.18, attackSeconds: 0.015, fadeSeconds: 0.07, held: true, lowPassHz: 500 },
  drum: { wave: 'sine', volume: 0.34, attackSeconds: 0.003, fadeSeconds: 0.08, held: false, lowPassHz: 400, drumHz: 130 },
  tap: { wave: 'triangle', volume: 0.09, attackSeconds: 0.002, fadeSeconds: 0.025, held: false, lowPassHz: 1800, drumHz: 420 },
};

/** More than a second, because a hidden tab runs its timers only once a second. */
const LOOKAHEAD_SECONDS = 1.5;
const SCHEDULE_MS = 400;

function playNote(output: AudioNode, note: Note, start: number, stepSeconds: number): void {
  const { context } = output;
  const { wave, volume, attackSeconds, fadeSeconds, held, lowPassHz, drumHz } = TIMBRES[note.instrument];
  const fadeFrom = start + Math.max(attackSeconds, held ? note.length * stepSeconds - fadeSeconds : 0);
  const frequency = drumHz ?? 440 * 2 ** ((note.pitch - 69) / 12);
  const oscillator = new OscillatorNode(context, { type: wave, frequency });
  if (drumHz) oscillator.frequency.setTargetAtTime(drumHz / 3, start, fadeSeconds);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attackSeconds);
  envelope.gain.setTargetAtTime(0, fadeFrom, fadeSeconds);
  oscillator
    .connect(new BiquadFilterNode(context, { frequency: lowPassHz }))
    .connect(envelope)
    .connect(output);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(fadeFrom + fadeSeconds * 6);
}

/** Plays a score into `output`, and returns the function that stops it. */
export function playScore(output: AudioNode, { notes, steps, stepSeconds, loops }: Score): () => void {
  const { context } = output;
  const input = new GainNode(context);
  // A filtered echo is a cheap substitute for reverb.
  const echo = new DelayNode(context, { delayTime: stepSeconds * 1.5 });
  input.connect(output);
  input
    .connect(echo)
    .connect(new BiquadFilterNode(context, { frequency: 1500 }))
    .connect(new GainNode(context, { gain: 0.22 }))
    .connect(output);

  let loopStart = context.currentTime + 0.1;
  let next = 0;
  const schedule = (): void => {
    for (let note = notes[next]; note; note = notes[next]) {
      const start = loopStart + note.step * stepSeconds;
      if (start > context.currentTime + LOOKAHEAD_SECONDS) return;
      if (start >= context.currentTime) playNote(input, note, start, stepSeconds);
      if (++next === notes.length && loops) [next, loopStart] = [0, loopStart + steps * stepSeconds];
    }
  };
  schedule();
  const timer = setInterval(schedule, SCHEDULE_MS);
  return () => clearInterval(timer);
}
