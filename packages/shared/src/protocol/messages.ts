import type { PingKind } from './constants.ts';

/** Why the server is about to close this connection. */
export type Farewell =
  /** A newer connection has taken the seat. */
  | 'replaced'
  | 'kicked'
  /** By the server's operator. */
  | 'kicked_by_admin'
  | 'banned'
  /** The server is stopping, or the match has moved: call the `wake` route and rejoin. */
  | 'restarting'
  /** This connection fell too far behind, or flooded the server. It may rejoin. */
  | 'too_slow'
  | 'flooding'
  | 'idle'
  | 'closed_by_admin'
  | 'crashed';

/** What the server sends besides the state. Replays do not include these. */
export interface Messages {
  /** `seat` is -1 for a spectator. `sender` identifies a player across reloads and rematches, or a spectator's connection. */
  chat: { channel: 'players' | 'spectators'; sender: string; seat: number; name: string; text: string };
  ping: { seat: number; x: number; y: number; kind?: PingKind };
  preview: { seat: number; class?: string; spot?: number };
  gift: { from: number; to: number; credits?: number; unit?: number };
  /** From the server's operator. */
  announcement: { text: string };
  /** Whether the match is being saved; sent when that changes. */
  saving: { ok: boolean };
  /** Sent on joining, if the host kicked this token's player while they were away. Their seat is a new one. */
  seatLost: Record<string, never>;
  farewell: { reason: Farewell };
}
export type MessageType = keyof Messages;
