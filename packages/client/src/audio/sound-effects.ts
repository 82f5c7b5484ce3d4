const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

/** One voice of a sound. Times are in seconds. */
export interface Voice {
  hz: number;
  volume: number;
  release: number;
  /** The delay from the start of the sound. */
  at?: number;
  wave?: keyof typeof WAVES;
  attack?: number;
  sustain?: number;
  slide?: number;
  /** The cutoff of a low-pass filter. */
  lowPassHz?: number;
}

function chime(pitches: number[], gap: number, volume: number, release = 0.25): Voice[] {
  return pitches.map((hz, index) => ({ hz, volume, release, at: index * gap, wave: 'triangle' }));
}

function horn(hz: number, at: number, sustain: number): Voice {
  return { hz, at, sustain, volume: 0.55, attack: 0.05, release: 0.25, wave: 'saw', lowPassHz: 900 };
}

function thud(hz: number, volume: number, release: number, at = 0): Voice {
  return { hz, volume, release, at, slide: -hz / (900 * release) };
}

function hiss(lowPassHz: number, volume: number, release: number, attack = 0): Voice {
  return { hz: 500, wave: 'noise', lowPassHz, volume, release, attack };
}

/** The built-in sounds. A sound of the same name in a pack's `resource_mapping` replaces one. */
export const EFFECTS = {
  ui_click: [{ hz: 620, volume: 0.5, release: 0.05, wave: 'triangle', slide: 2 }],
  refused: chime([220, 175], 0.09, 0.7, 0.11),
  chat: chime([784, 988], 0.06, 0.3, 0.1),
  ready: chime([523, 784], 0.08, 0.5),
  coins: chime([1319, 1760], 0.06, 0.3),
  combo_step: chime([1047], 0, 0.35, 0.08),
  countdown: chime([660], 0, 0.5, 0.15),
  star: chime([1047, 1319, 2093], 0.05, 0.35, 0.4),
  ping: chime([1175, 1175], 0.12, 0.4),
  ping_help: chime([988, 740, 988, 740], 0.1, 0.45, 0.14),
  ping_combo: chime([784, 1047, 1568], 0.07, 0.4, 0.2),
  unit_placed: [thud(150, 1.1, 0.14), hiss(900, 0.25, 0.1), ...chime([392, 587], 0.07, 0.4)],
  unit_upgrade: chime([523, 659, 784, 1047], 0.065, 0.45, 0.3),
  promotion: [...chime([523, 659, 784, 1047, 1319], 0.07, 0.45, 0.4), horn(262, 0.28, 0.3), horn(392, 0.28, 0.3)],
  retreat: chime([587, 440, 349], 0.06, 0.35, 0.14),
  skill: [
    { hz: 330, volume: 0.5, attack: 0.04, release: 0.3, slide: 2.5, wave: 'triangle' },
    hiss(3000, 0.1, 0.3, 0.1),
  ],
  hit: [thud(210, 0.55, 0.07), hiss(2400, 0.28, 0.05)],
  hurt: [thud(140, 0.55, 0.09), hiss(1100, 0.25, 0.06)],
  shot: [hiss(3200, 0.16, 0.08, 0.02), { hz: 520, volume: 0.2, release: 0.07, slide: -7, wave: 'triangle' }],
  splash: [thud(110, 0.7, 0.2), hiss(800, 0.4, 0.25)],
  heal: chime([880, 1109, 1319], 0.05, 0.16),
  arc: [hiss(6000, 0.22, 0.12), { hz: 1400, volume: 0.14, release: 0.12, slide: -14, wave: 'saw', lowPassHz: 4000 }],
  push: [thud(120, 0.6, 0.12), hiss(1600, 0.2, 0.2, 0.03)],
  summon: [{ hz: 240, volume: 0.35, attack: 0.02, release: 0.16, slide: 5, wave: 'triangle' }],
  vanish: [hiss(2200, 0.14, 0.22, 0.05)],
  shield_break: [...chime([2093, 1568, 1175], 0.03, 0.2, 0.12), hiss(5000, 0.14, 0.1)],
  earn: chime([1568, 2093], 0.05, 0.14, 0.12),
  enemy_death: [{ hz: 380, volume: 0.4, release: 0.13, slide: -4, wave: 'triangle' }, hiss(1400, 0.14, 0.12)],
  unit_death: [...chime([330, 262, 196], 0.1, 0.5), thud(100, 0.7, 0.2, 0.2)],
  hero_down: [horn(196, 0, 0.12), horn(147, 0.22, 0.35), thud(80, 1.1, 0.35)],
  revive: [...chime([392, 523, 659, 784], 0.08, 0.45, 0.4), horn(196, 0.24, 0.25)],
  hero_level: chime([659, 784, 988, 1319], 0.07, 0.4, 0.35),
  power: [...chime([392, 523, 784], 0.06, 0.5, 0.35), hiss(2600, 0.12, 0.3, 0.08)],
  charge: [{ hz: 130, volume: 0.35, attack: 0.5, release: 0.25, slide: 0.7, wave: 'saw', lowPassHz: 900 }],
  blast: [thud(95, 1.5, 0.5), hiss(600, 0.8, 0.6), hiss(2600, 0.25, 0.12)],
  team_combo: [...chime([523, 659, 784, 1047, 1319, 1568], 0.05, 0.45, 0.45), thud(90, 1, 0.3)],
  wave: [horn(147, 0, 0.16), horn(220, 0.28, 0.5), horn(110, 0.28, 0.5), thud(90, 1, 0.3)],
  boss: [horn(73, 0, 0.6), horn(78, 0.7, 0.8), thud(70, 1.3, 0.5), thud(70, 1.3, 0.5, 0.7)],
  warning: [horn(415, 0, 0.08), horn(415, 0.2, 0.08), horn(554, 0.4, 0.2)],
  interrupt: [thud(160, 1, 0.15), hiss(5000, 0.3, 0.15), ...chime([1568, 1175, 2093], 0.05, 0.4, 0.3)],
  gate: [hiss(400, 0.7, 0.9, 0.3), thud(60, 1.3, 0.5, 0.5), horn(82, 0, 0.5)],
  leak: [thud(80, 1.3, 0.35), hiss(700, 0.5, 0.3), ...chime([466, 330], 0.14, 0.6, 0.35)],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof EFFECTS;

/** ZzFX takes its parameters by position. */
export function zzfxParameters(voice: Voice): number[] {
  const { volume, hz, attack = 0, sustain = 0, release, wave = 'sine', slide = 0, lowPassHz = 0 } = voice;
  // In ZzFX a negative value means a low-pass filter, whose cutoff is twice that value.
  const filter = -lowPassHz / 2;
  return [volume, 0, hz, attack, sustain, release, WAVES[wave], 1, slide, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, filter];
}
