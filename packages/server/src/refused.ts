import { ServerError } from '@colyseus/core';
import { joinRefusalMessage, joinRefusalOf, type JoinRefusal } from '@holdline/shared/protocol/join-refusals';

const HTTP_STATUS: Record<JoinRefusal, number> = {
  invalid: 400,
  name_too_long: 400,
  password: 403,
  unknown_code: 404,
  full: 409,
  seats_closed: 409,
  kicked: 409,
  banned: 403,
  denied: 403,
  needs_invite: 403,
  spectators_full: 409,
  ended: 410,
  unrestorable: 422,
  missing_step: 422,
  old_protocol: 426,
  rate_limited: 429,
  server_full: 503,
  server_busy: 503,
  draining: 503,
  unavailable: 503,
};

/** Throw this in a route or while a room opens. The client gets an HTTP status and the reason's message. */
export class Refused extends ServerError {
  constructor(reason: JoinRefusal, words?: string) {
    super(HTTP_STATUS[reason], joinRefusalMessage(reason, words));
  }
}

/** Reads the reason from the message, because Colyseus keeps nothing else of an error from a room or another node. */
export function refusalIn(error: unknown): JoinRefusal | null {
  return error instanceof Error ? joinRefusalOf(error.message) : null;
}
