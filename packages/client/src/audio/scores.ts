export type Instrument = 'flute' | 'horn' | 'harp' | 'strings' | 'bass' | 'drum' | 'tap';
export type MusicName = 'title' | 'battle' | 'win' | 'lose';

/** Times are in steps, each an eighth note. */
export interface Note {
  instrument: Instrument;
  step: number;
  length: number;
  /** A MIDI note number. */
  pitch: number;
}

export interface Score {
  stepSeconds: number;
  steps: number;
  loops: boolean;
  /** In order of time. */
  notes: Note[];
}

/** Each bar is a chord, a colon, and the tune: a note such as `Bb4` for each step, `-` to hold or `.` to rest. */
interface Section {
  lead: Instrument;
  bars: string[];
  /** For each step of a bar, a note of the chord counted up from its root, `-` or `.`. */
  backing: Partial<Record<Instrument, string>>;
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const BACKING_OCTAVE: Partial<Record<Instrument, number>> = { bass: 36, harp: 48, strings: 48 };

function semitoneOf(name: string): number {
  return (SEMITONES[name.charAt(0)] ?? 0) + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);
}

function chordPitch(chord: string, degree: number): number {
  const triad = [0, chord.endsWith('m') ? 3 : 4, 7];
  return semitoneOf(chord) + (triad[degree % 3] ?? 0) + 12 * Math.floor(degree / 3);
}

function line(instrument: Instrument, marks: string[], start: number, pitchOf: (mark: string) => number): Note[] {
  return marks.flatMap((mark, index) => {
    if (mark === '-' || mark === '.') return [];
    let length = 1;
    while (marks[index + length] === '-') length++;
    return [{ instrument, step: start + index, length, pitch: pitchOf(mark) }];
  });
}

function compose(stepSeconds: number, loops: boolean, sections: Section[]): Score {
  const notes: Note[] = [];
  let steps = 0;
  for (const { lead, bars, backing } of sections) {
    for (const bar of bars) {
      const [chord = '', tune = ''] = bar.split(': ');
      const marks = tune.split(' ');
      notes.push(...line(lead, marks, steps, (name) => semitoneOf(name) + 12 * (Number(name.at(-1)) + 1)));
      for (const [instrument, patterns] of Object.entries(backing) as [Instrument, string][]) {
        const pitchOf = (degree: string): number => (BACKING_OCTAVE[instrument] ?? 0) + chordPitch(chord, +degree);
        for (const pattern of patterns.split(' ')) notes.push(...line(instrument, [...pattern], steps, pitchOf));
      }
      steps += marks.length;
    }
  }
  return { stepSeconds, steps, loops, notes: notes.sort((a, b) => a.step - b.step) };
}

// prettier-ignore
const TITLE_VERSE = [
  'G: D5 - - G5 - A5', 'D: F#5 - E5 D5 - -', 'Em: E5 - - G5 - B5', 'C: A5 - G5 E5 - -',
  'G: D5 - G5 B5 - A5', 'C: G5 - E5 C5 - E5', 'D: D5 - - F#5 - A5', 'G: G5 - - - - .',
];
// prettier-ignore
const TITLE_BRIDGE = [
  'Em: B4 - E5 G5 - F#5', 'Bm: F#5 - D5 B4 - -', 'C: C5 - E5 G5 - A5', 'G: B5 - A5 G5 - -',
  'Am: A5 - E5 C5 - E5', 'Em: G5 - F#5 E5 - -', 'C: E5 - G5 C5 - E5', 'D: D5 - - - - .',
];
// prettier-ignore
const BATTLE_MARCH = [
  'Dm: D4 - - A4 A4 - G4 F4', 'C: G4 - - E4 C4 - E4 G4', 'Bb: F4 - - D4 F4 - Bb4 -', 'C: G4 - - - . . F4 E4',
  'Dm: D4 - - A4 A4 - C5 D5', 'F: C5 - A4 - F4 - G4 A4', 'Gm: Bb4 - A4 G4 D4 - G4 -', 'A: A4 - - - E4 - C#4 -',
];
// prettier-ignore
const BATTLE_RALLY = [
  'F: A5 - - F5 C5 - F5 A5', 'C: G5 - - E5 C5 - - .', 'Dm: F5 - - D5 A4 - D5 F5', 'Am: E5 - - C5 A4 - - .',
  'Bb: D5 - F5 - Bb5 - A5 G5', 'F: A5 - F5 - C5 - F5 -', 'Gm: G5 - F5 E5 D5 - E5 F5', 'A: E5 - - - - - . .',
];
// prettier-ignore
const BATTLE_LULL = [
  'Dm: A4 - D5 - F5 - E5 D5', 'Bb: F5 - - - D5 - - -', 'F: C5 - F5 - A5 - G5 F5', 'C: G5 - - - E5 - - -',
  'Gm: D5 - G5 - Bb5 - A5 G5', 'Dm: A5 - F5 - D5 - F5 -', 'Bb: F5 - D5 - Bb4 - D5 -', 'A: C#5 - E5 - A5 - - -',
];

const LILT = { harp: '024542', bass: '0-----' };
const MARCH = { harp: '32423242', bass: '0-.00-2-', drum: '0..00...', tap: '..0...00' };
const PADS = { strings: '2------- 4-------', bass: '0-------' };

export const SCORES: Record<MusicName, Score> = {
  title: compose(0.3, true, [
    { lead: 'flute', bars: TITLE_VERSE, backing: LILT },
    { lead: 'flute', bars: TITLE_BRIDGE, backing: { ...LILT, strings: '2----- 4-----' } },
    { lead: 'harp', bars: TITLE_VERSE, backing: { strings: '0----- 2----- 4-----', bass: '0--2--' } },
  ]),
  battle: compose(0.25, true, [
    { lead: 'horn', bars: BATTLE_MARCH, backing: MARCH },
    { lead: 'flute', bars: BATTLE_RALLY, backing: { ...PADS, ...MARCH } },
    { lead: 'harp', bars: BATTLE_LULL, backing: { ...PADS, drum: '0.......' } },
    { lead: 'flute', bars: BATTLE_LULL, backing: { ...MARCH, harp: '02343202' } },
    { lead: 'horn', bars: BATTLE_MARCH, backing: { ...PADS, ...MARCH, tap: '.00..000' } },
  ]),
  win: compose(0.14, false, [
    {
      lead: 'horn',
      bars: ['C: G4 G4 G4 C5 - - E5 -', 'F: F5 - - C5 F5 - A5 -', 'G: G5 - - D5 G5 - B4 -', 'C: C5 - - - - - - -'],
      backing: { ...PADS, harp: '01234567', drum: '0..0..0.' },
    },
  ]),
  lose: compose(0.2, false, [
    {
      lead: 'flute',
      bars: ['Dm: A4 - - - F4 - D4 -', 'Gm: G4 - - - Bb4 - G4 -', 'A: E4 - - - C#4 - E4 -', 'Dm: D4 - - - - - - -'],
      backing: { ...PADS, drum: '0.......' },
    },
  ]),
};
