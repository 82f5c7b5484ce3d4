import { refuse } from '@holdline/shared/protocol/answers';
const REMEMBERED_ANSWERS = 128;
export function newAnswerLog() {
    return { entries: [], ascending: true };
}
export function lastSeq(log) {
    return log.entries.at(-1)?.[0] ?? 0;
}
/** The part of a log that came after `last`, which was its newest entry at the time. */
export function answersAfter(log, last) {
    return { ...log, entries: log.entries.slice(last ? log.entries.lastIndexOf(last) + 1 : 0) };
}
/** Puts a log together again. The two parts may overlap. */
export function joinAnswers(earlier, later) {
    const repeated = new Set(later.entries.map(([seq]) => seq));
    const entries = [...earlier.entries.filter(([seq]) => !repeated.has(seq)), ...later.entries];
    return { ...later, entries: entries.slice(-REMEMBERED_ANSWERS) };
}
function answerFrom(outcome) {
    if (typeof outcome === 'string')
        return refuse(outcome);
    return outcome === 0 ? { ok: true } : { ok: true, unit: outcome };
}
export function answerOnce(log, seq, apply) {
    if (seq === undefined)
        return apply();
    const isNewest = log.ascending && seq > lastSeq(log);
    const earlier = isNewest ? undefined : log.entries.findLast((entry) => entry[0] === seq);
    if (earlier)
        return answerFrom(earlier[1]);
    const full = log.entries.length >= REMEMBERED_ANSWERS;
    if (full && log.ascending && seq < (log.entries[0]?.[0] ?? 0))
        return refuse('invalid');
    const answer = apply();
    if (log.entries.length > 0 && seq < lastSeq(log))
        log.ascending = false;
    if (full)
        log.entries.shift();
    log.entries.push([seq, answer.ok ? (answer.unit ?? 0) : answer.reason]);
    return answer;
}
