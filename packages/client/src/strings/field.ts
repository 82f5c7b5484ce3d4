import type { Phrases } from './phrases.ts';

/** Words that are drawn on the battlefield. A label there holds 28 letters. */
export const field = {
  'field.level': ['Level {level}', '{level} 级'],
  'field.standHere': ['Stand here to raise', '站到这里救起'],
  'field.raising': ['Raising…', '正在救起…'],
  'field.ping.help': ['Help!', '求援！'],
  'field.ping.combo': ['Combo here!', '在这里连携！'],
} as const satisfies Phrases;
