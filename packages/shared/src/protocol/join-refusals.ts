/** Why a create or join failed. The error's message is the reason, a colon, and words such as these. */
export const JOIN_REFUSALS = {
  invalid: 'The join options are not valid.',
  name_too_long: 'That name is too long.',
  unknown_code: 'No match has that code.',
  full: 'Every seat in that match is taken.',
  seats_closed: 'The host has closed the free seats.',
  kicked: 'The host removed you from that match.',
  banned: 'The operator has banned you from this server for a time.',
  denied: 'This server has its own login, and it did not let you in.',
  needs_invite: "A seat in that match needs a player's link. The code alone only watches.",
  spectators_full: 'That match has no room for more spectators.',
  ended: 'That match has ended.',
  unrestorable: 'That match cannot go on. Its battle needed too much work, or its save is damaged or too new.',
  missing_step: 'That match uses a custom ability step that this server lacks. Its save is kept.',
  old_protocol: 'This client is too old for the server.',
  password: 'The server password is missing or wrong.',
  rate_limited: 'Too many attempts from this address. Wait a moment.',
  server_full: 'The server has no room for another match.',
  server_busy: 'The server is too busy to start another match.',
  draining: 'The server is letting its matches end, and starts no new one.',
  unavailable: 'The server cannot do that right now. Try again shortly.',
} as const;
export type JoinRefusal = keyof typeof JOIN_REFUSALS;

export function joinRefusalMessage(reason: JoinRefusal, words: string = JOIN_REFUSALS[reason]): string {
  return `${reason}: ${words}`;
}

export function joinRefusalOf(message: string): JoinRefusal | null {
  const reason = message.split(':', 1)[0] ?? '';
  return Object.hasOwn(JOIN_REFUSALS, reason) ? (reason as JoinRefusal) : null;
}
