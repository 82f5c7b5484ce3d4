import type { StoredMatch } from './backend.ts';
import { isWhole, parseSummary, unlessDamaged } from './encoding.ts';

/** A `partial` match opens, but has lost its replay or its journal (its last seconds or, if it has ended, its party). */
export type Condition = 'whole' | 'partial' | 'lost';

export function conditionOf({ summary, body, journal, chunks }: StoredMatch): Condition {
  if (!unlessDamaged(() => parseSummary(summary)) || !isWhole(body)) return 'lost';
  return (journal.length === 0 || isWhole(journal)) && chunks.every(([, bytes]) => isWhole(bytes))
    ? 'whole'
    : 'partial';
}

/** The result of checking every record in a store. Matches are listed by code. */
export interface Survey {
  whole: number;
  partial: string[];
  lost: string[];
  /** Packs, pictures, sounds and rows of the records page. */
  lostFiles: string[];
}

export const emptySurvey = (): Survey => ({ whole: 0, partial: [], lost: [], lostFiles: [] });

export function addTo(survey: Survey, code: string, condition: Condition): void {
  if (condition === 'whole') survey.whole++;
  else survey[condition].push(code);
}
