import type { AssetId } from '@holdline/shared/content/sprite';
import { ZZFX } from 'zzfx';
import { mediaUrl } from '../net/urls.ts';
import { playScore } from './score-player.ts';
import { SCORES, type MusicName } from './scores.ts';
import { EFFECTS, zzfxParameters, type SoundName, type Voice } from './sound-effects.ts';

const FADE_SECONDS = 0.15;
/** Recorded effects are mastered far louder than what is synthesised here. */
const RECORDING_VOLUME = 0.35;
/** These gains keep the music quieter than the effects when both sliders are equal. */
const [EFFECTS_TRIM, MUSIC_TRIM] = [1.6, 0.45];

// ZzFX creates its AudioContext on load. Browsers allow that only after a gesture, so this module is loaded lazily.
const context = ZZFX.audioContext;
const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 12 });
const effectsBus = new GainNode(context, { gain: 0 });
const musicBus = new GainNode(context, { gain: 0 });
for (const bus of [effectsBus, musicBus]) bus.connect(limiter);
limiter.connect(context.destination);

const synthesised = new Map<SoundName, AudioBuffer>();
/** Null while a recording loads, and if it can't be played. */
const recordings = new Map<AssetId, AudioBuffer | null>();
let stopMusic: (() => void) | undefined;

function synthesise(voices: Voice[]): AudioBuffer {
  const { sampleRate } = ZZFX;
  const parts = voices.map((voice) => ({
    start: Math.round((voice.at ?? 0) * sampleRate),
    samples: ZZFX.buildSamples(...zzfxParameters(voice)),
  }));
  const length = Math.max(...parts.map(({ start, samples }) => start + samples.length));
  const buffer = new AudioBuffer({ length, sampleRate });
  const mix = buffer.getChannelData(0);
  for (const { start, samples } of parts)
    samples.forEach((sample, index) => (mix[start + index] = (mix[start + index] ?? 0) + sample));
  return buffer;
}

export function resume(): void {
  if (context.state !== 'running') void context.resume();
}

export function setLevels(effects: number, music: number): void {
  effectsBus.gain.setTargetAtTime(effects * EFFECTS_TRIM, context.currentTime, 0.02);
  musicBus.gain.setTargetAtTime(music * MUSIC_TRIM, context.currentTime, 0.02);
}

export function loadRecording(id: AssetId): void {
  if (recordings.has(id)) return;
  recordings.set(id, null);
  fetch(mediaUrl(id))
    .then(async (response) => recordings.set(id, await context.decodeAudioData(await response.arrayBuffer())))
    .catch(() => console.warn(`The sound media/${id} can't be played here, so a built-in one is used.`));
}

/** `detune` is in cents. */
export function playEffect(name: SoundName, recordingId: AssetId | null, volume: number, detune: number): void {
  // A suspended context would queue the sounds, and play them all at once when it resumes.
  if (context.state !== 'running') return;
  const recording = recordingId === null ? null : recordings.get(recordingId);
  const buffer = recording ?? synthesised.get(name) ?? synthesise(EFFECTS[name]);
  if (!recording) synthesised.set(name, buffer);
  const source = new AudioBufferSourceNode(context, { buffer, detune });
  const level = new GainNode(context, { gain: recording ? volume * RECORDING_VOLUME : volume });
  source.connect(level).connect(effectsBus);
  source.onended = () => level.disconnect();
  source.start();
}

/** A pack's music is streamed. If the browser can't play it, the built-in piece takes over. */
function playStream(output: AudioNode, id: AssetId, name: MusicName): () => void {
  // Without CORS, Web Audio plays another origin's stream as silence.
  const element = Object.assign(new Audio(), { crossOrigin: 'anonymous', src: mediaUrl(id) });
  element.loop = SCORES[name].loops;
  new MediaElementAudioSourceNode(context, { mediaElement: element }).connect(output);
  let stop = (): void => element.pause();
  element.play().catch((error: DOMException) => {
    if (error.name !== 'AbortError') stop = playScore(output, SCORES[name]);
  });
  return () => stop();
}

export function changeMusic(name: MusicName | null, recordingId: AssetId | null): void {
  stopMusic?.();
  stopMusic = undefined;
  if (name === null) return;
  const fader = new GainNode(context);
  fader.connect(musicBus);
  const stop = recordingId === null ? playScore(fader, SCORES[name]) : playStream(fader, recordingId, name);
  stopMusic = () => {
    fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    setTimeout(() => {
      stop();
      fader.disconnect();
    }, FADE_SECONDS * 6000);
  };
}
