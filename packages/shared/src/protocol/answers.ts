/** Why a request was refused. There are no other reasons. An action's checks are made in this order. */
export const REASONS = [
  'invalid',
  'spectator',
  'not_running',
  'not_owner',
  'wrong_spot',
  'spot_taken',
  'spot_limit',
  'max_level',
  'not_enough_credits',
  'not_enough_rage',
  'on_cooldown',
  'already_running',
  'blocked',
  'not_started',
  'rate_limited',
  'too_long',
  'not_host',
  'not_in_lobby',
  'not_ended',
  'not_practice',
  'no_free_seat',
  'seats_closed',
  'no_pauses_left',
  'no_more_waves',
  'entity_limit',
  'unavailable',
  'needs_invite',
  'locked',
  'muted',
  'draining',
  'denied',
] as const;
export type Reason = (typeof REASONS)[number];

export interface Refusal {
  ok: false;
  reason: Reason;
}

export type Answer<Fields = object> = ({ ok: true } & Fields) | Refusal;

export const OK = { ok: true } as const;

export function refuse(reason: Reason): Refusal {
  return { ok: false, reason };
}
