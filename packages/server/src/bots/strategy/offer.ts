import type { UnitClass } from '@holdline/shared/content/pack';
import type { ActionRequest } from '@holdline/shared/protocol/requests';
import type { Turn, Unit } from '../api/turn.ts';
import type { Findings } from '../trials/findings.ts';
import type { Defence } from './defence.ts';
import type { Style } from './style.ts';

export interface Offer {
  request: ActionRequest;
  cost: number;
  /** What it gains for each credit. */
  value: number;
}

/** What a bot brings to a turn. */
export interface Mind {
  findings: Findings;
  style: Style;
  /** It sets the skills of the units that it places to fire by themselves. */
  autoSkills: boolean;
  /** For a bot that remembers: the price that it is saving up, and when it will think again if it hasn't got that. */
  saving?: { cost: number; untilTick: number };
  /** What it takes a class, a spot or a unit to be worth, as a factor on what it is worth. */
  taste: (subject: string) => number;
}

/** What one turn's offers are weighed with. */
export interface Market extends Mind {
  turn: Turn<object>;
  defence: Defence;
  /** The classes that this turn considers placing. */
  classes: readonly UnitClass[];
  /** The seat's units. */
  own: readonly Unit[];
}

/** Returns the first of the best, or null if none gains anything. */
export function bestOf(offers: readonly (Offer | null)[]): Offer | null {
  return offers.reduce((best, offer) => ((offer?.value ?? 0) > (best?.value ?? 0) ? offer : best), null);
}
