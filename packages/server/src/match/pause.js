import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { toTicks } from '@holdline/shared/rules/time';
export const BRIEF_PAUSE_SECONDS = 10;
export const COUNTDOWN_SECONDS = 3;
export function briefPause(by) {
    return { kind: 'brief', by, ticksLeft: toTicks(BRIEF_PAUSE_SECONDS) };
}
export function countdown() {
    return { kind: 'countdown', by: NO_SEAT, ticksLeft: toTicks(COUNTDOWN_SECONDS) };
}
export function votedPause() {
    return { kind: 'vote', by: NO_SEAT, ticksLeft: 0 };
}
/** The pause one tick later, or null if it is over. */
export function countPause(pause) {
    return pause && (pause.kind === 'vote' || --pause.ticksLeft > 0) ? pause : null;
}
