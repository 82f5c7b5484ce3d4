/** Why the server is about to close this connection. */
export type Farewell =
  /** A newer connection has taken the seat. */
  | 'replaced'
  | 'kicked'
  /** The server is stopping, or the match has moved: wake it and rejoin. */
  | 'restarting'
  /** This connection fell too far behind, or flooded the server. It may rejoin. */
  | 'too_slow'
  | 'flooding'
  | 'idle'
  | 'closed_by_admin'
  | 'crashed';

/** What the server sends outside the state, and so outside replays. */
export interface Messages {
  /** `seat` is -1 for a spectator. `sender` names a player through reloads and rematches, or a spectator's connection. */
  chat: { channel: 'players' | 'spectators'; sender: string; seat: number; name: string; text: string };
  ping: { seat: number; x: number; y: number };
  preview: { seat: number; class?: string; spot?: number };
  gift: { from: number; to: number; credits?: number; unit?: number };
  /** From the server's operator. */
  announcement: { text: string };
  /** Whether the match is being saved; sent when that changes. */
  saving: { ok: boolean };
  /** On joining: the host took away the token's seat while its player was gone, so this one is new. */
  seatLost: Record<string, never>;
  farewell: { reason: Farewell };
}
export type MessageType = keyof Messages;
