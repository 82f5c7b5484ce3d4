import { isWhole, parseSummary, unlessDamaged } from './encoding.ts';
export function conditionOf({ summary, body, journal, chunks }) {
    if (!unlessDamaged(() => parseSummary(summary)) || !isWhole(body))
        return 'lost';
    return (journal.length === 0 || isWhole(journal)) && chunks.every(([, bytes]) => isWhole(bytes))
        ? 'whole'
        : 'partial';
}
export const emptySurvey = () => ({ whole: 0, partial: [], lost: [], lostFiles: [] });
export function addTo(survey, code, condition) {
    if (condition === 'whole')
        survey.whole++;
    else
        survey[condition].push(code);
}
