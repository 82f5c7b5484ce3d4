import { lookup, type Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { MusicName } from './scores.ts';
import type { SoundName } from './sound-effects.ts';
import { SoundLimiter } from './sound-limiter.ts';

/** `effects` and `music` run from 0 to 1. */
interface Volumes {
  effects: number;
  music: number;
  muted: boolean;
}

/** Each piece's id in a pack's `resource_mapping`. */
const MUSIC_IDS: Record<MusicName, string> = { title: 'title_bgm', battle: 'battle_bgm', win: 'win', lose: 'lose' };
const COMBAT_SOUNDS: readonly SoundName[] = [
  'hit',
  'hurt',
  'shot',
  'splash',
  'heal',
  'enemy_death',
  'arc',
  'push',
  'summon',
  'vanish',
  'shield_break',
  'earn',
];
const COMBAT_DETUNE_CENTS = 300;

const limiter = new SoundLimiter();
let mixer: typeof import('./mixer.ts') | undefined;
let pack: Pack | undefined;
let volumes: Volumes = { effects: 0.8, music: 0.5, muted: false };
let wanted: MusicName | null = null;
let playing: { name: MusicName | null; recording: AssetId | null } = { name: null, recording: null };

/** Passes the current volumes, pack and music to the mixer, if it has loaded. */
function apply(): void {
  if (!mixer) return;
  const { effects, music, muted } = volumes;
  mixer.setLevels(muted ? 0 : effects, muted ? 0 : music);
  for (const id of Object.values(pack?.sounds ?? {})) if (id !== null) mixer.loadRecording(id);
  const name = muted || music === 0 ? null : wanted;
  const recording = (name && pack?.music[MUSIC_IDS[name]]) ?? null;
  if (name === playing.name && recording === playing.recording) return;
  playing = { name, recording };
  mixer.changeMusic(name, recording);
}

async function startAudio(): Promise<void> {
  if (!mixer) {
    mixer = await import('./mixer.ts');
    apply();
  }
  mixer.resume();
}

// Runs on every gesture, because a phone suspends audio again after a call. This also retries a failed download.
for (const gesture of ['pointerup', 'keydown'])
  globalThis.addEventListener?.(gesture, () => void startAudio().catch(console.warn), { capture: true });

/** Plays the pack's sound `packSound` if it has one, or else the pack's or the built-in sound called `name`. */
export function playSound(name: SoundName, packSound?: string | null): void {
  if (!mixer || volumes.muted) return;
  const isCombat = COMBAT_SOUNDS.includes(name);
  const recording = (pack && (lookup(pack.sounds, packSound ?? name) ?? pack.sounds[name])) ?? null;
  const volume = limiter.volumeFor(recording ?? name, isCombat, performance.now());
  if (volume > 0) mixer.playEffect(name, recording, volume, isCombat ? (Math.random() - 0.5) * COMBAT_DETUNE_CENTS : 0);
}

/** Does nothing if that music is already playing. */
export function playMusic(name: MusicName | null): void {
  if (name === wanted) return;
  wanted = name;
  apply();
}

export function setVolumes(next: Volumes): void {
  volumes = next;
  apply();
}

/** Makes this pack's sounds and music replace the built-in ones. */
export function usePack(next: Pack): void {
  pack = next;
  apply();
}
