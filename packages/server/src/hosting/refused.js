import { ServerError } from '@colyseus/core';
import { joinRefusalMessage, joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
const HTTP_STATUS = {
    invalid: 400,
    name_too_long: 400,
    password: 403,
    unknown_code: 404,
    full: 409,
    seats_closed: 409,
    kicked: 409,
    spectators_full: 409,
    ended: 410,
    unrestorable: 422,
    old_protocol: 426,
    rate_limited: 429,
    server_full: 503,
    server_busy: 503,
    unavailable: 503,
};
/** Thrown in a route or while a room opens, it reaches the client as a status and the reason's words. */
export class Refused extends ServerError {
    constructor(reason, words) {
        super(HTTP_STATUS[reason], joinRefusalMessage(reason, words));
    }
}
/** Goes by the message, as Colyseus keeps nothing else of an error from a room or another node. */
export function refusalIn(error) {
    return error instanceof Error ? joinRefusalOf(error.message) : null;
}
