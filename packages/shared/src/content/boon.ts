import type { Selector } from './steps.ts';
import type { LocalText } from './text.ts';

/** What a player picks before a stage of an expedition and keeps for the run, or the twist of one stage. */
export interface Boon {
  id: string;
  name: LocalText;
  description: LocalText;
  icon: string | null;
  /** A twist is drawn for a stage, and counts as held by every player. */
  twist: boolean;
  /** Who carries the status of the same id, by the tags of their class. Null if it has no status. */
  carriers: Pick<Selector, 'who' | 'has' | 'lacks'> | null;
  /** Added to its holder's credits as each stage starts. */
  credits: number;
  /** Added to the keep's HP and its maximum, once. */
  homeHp: number;
  /** Factors on its holder's income and bounties. */
  income: number;
  bounty: number;
  /** Factors on every enemy's HP, and on the time between waves. */
  enemyHp: number;
  waveInterval: number;
}
