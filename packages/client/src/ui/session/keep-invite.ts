import { computed } from '@preact/signals';
import type { LiveSession } from '../../net/session.ts';
import { carryInvite, rememberInvite } from '../../storage/invites.ts';

/** Stores a guarded match's invite, for its player link and for taking a seat again. Returns a function that stops. */
export function keepInvite(session: LiveSession): () => void {
  const { code } = session;
  const isGuarded = computed(() => (void session.revision.value, session.state.guarded));
  const rematch = computed(() => (void session.revision.value, session.state.rematch));
  const stops = [
    session.seating.subscribe((seating) => {
      if (seating.role === 'player' && seating.invite) rememberInvite(code, seating.invite);
    }),
    isGuarded.subscribe((guarded) => {
      if (guarded && session.seat.peek() !== null) void session.refreshSeating();
    }),
    rematch.subscribe((next) => next && carryInvite(code, next)),
  ];
  return () => stops.forEach((stop) => stop());
}
