import { stored } from './stored.ts';

const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const COMBO_STYLES = ['quick', 'relaxed', 'single'] as const;
type ComboStyle = (typeof COMBO_STYLES)[number];

const browserLanguage: Language = globalThis.navigator?.language.startsWith('zh') ? 'zh' : 'en';
const volume = { accepts: (found: number) => found >= 0 && found <= 1 };

/** The player's preferences. Each is a signal: write its `value` to change and store it. */
export const settings = {
  name: stored('name', ''),
  language: stored<Language>('language', browserLanguage, { accepts: (found) => LANGUAGES.includes(found) }),
  /** From 0 to 1. */
  musicVolume: stored<number>('musicVolume', 0.5, volume),
  effectsVolume: stored<number>('effectsVolume', 0.8, volume),
  muted: stored('muted', false),
  reducedMotion: stored('reducedMotion', globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false),
  /** How the powers' key combos are timed. `quick` uses the pack's timing. */
  combos: stored<ComboStyle>('combos', 'quick', { accepts: (found) => COMBO_STYLES.includes(found) }),
  /** Whether the units that the player places start with their skills on automatic. */
  autoSkills: stored('autoSkills', true),
  /** For streaming: keeps the match's code off the screen and out of the address bar. */
  hideCode: stored('hideCode', false),
};
