import type { Reason } from '@holdline/shared/protocol/answers';
import type { ConnectionId } from '../match/environment.ts';
import type { Match } from '../match/match.ts';
import type { Gate, GateAnswer } from './gate.ts';

const REASONS: Record<GateAnswer, Reason | null> = {
  admitted: null,
  refused: 'denied',
  failed: 'unavailable',
  stopping: 'unavailable',
};

/** Somebody who was let in to watch has not been let in to play, so this asks the gate again when they want a seat. */
export class SeatGate {
  /** `auth` stays here, out of the match, so that no state, save or replay can have it. */
  private readonly visitors = new Map<ConnectionId, { auth: unknown; asking?: Promise<GateAnswer> }>();

  constructor(
    private readonly gate: Gate,
    private readonly match: Match,
    private readonly code: string,
  ) {}

  add(id: ConnectionId, auth: unknown): void {
    this.visitors.set(id, { auth });
  }

  remove(id: ConnectionId): void {
    this.visitors.delete(id);
  }

  /** Why this connection may not take a seat. It gives no promise for one that is not a spectator. */
  refusalFor(id: ConnectionId): Promise<Reason | null> | null {
    const visitor = this.visitors.get(id);
    // Only a spectator's person has the id of their connection.
    const spectator = this.match.people.find((person) => person.id === id);
    if (!visitor || !spectator) return null;
    // Requests that overlap share one call, so a client can't pile calls up.
    visitor.asking ??= this.gate({ name: spectator.name, role: 'player', code: this.code, auth: visitor.auth }).finally(
      () => (visitor.asking = undefined),
    );
    return visitor.asking.then((answer) => REASONS[answer]);
  }
}
