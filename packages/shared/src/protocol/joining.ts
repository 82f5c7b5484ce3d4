import { z } from 'zod';
import { DIFFICULTIES } from '../content/rules.ts';
import { MODES } from './constants.ts';
import { matchOptions, opaqueText } from './match-options.ts';

/** The options of `create`. Any other is dropped, so that a client cannot set the server's own options. */
export const createOptionsSchema = z.object({
  level: z.int().min(1).default(1),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  mode: z.enum(MODES).default('campaign'),
  /** For an expedition: the day's run. */
  daily: z.boolean().catch(false).default(false),
  public: z.boolean().default(false),
  ...matchOptions,
});
export type CreateOptions = z.input<typeof createOptionsSchema>;

/** The options of both `create` and `joinById`. */
export const joinOptionsSchema = z.object({
  name: z.string().default(''),
  /** Without it the client plays, unless the match is guarded and it has neither a token nor an invite. */
  role: z.enum(['player', 'spectator']).optional(),
  token: z.string().max(128).optional(),
  /** The secret that a new seat in a guarded match needs. */
  invite: opaqueText,
  /** A random id that a browser keeps, so that a kick or a ban still knows it under another name or address. */
  device: opaqueText,
  /** The client is a program. It keeps a match running, but sets no records. */
  bot: z.boolean().default(false),
  /** Asks a battle that is about to start or resume to wait for this client's `drawn`. */
  hold: z.boolean().catch(false).default(false),
  protocol: z.int().optional(),
  /** The server's password, if it has one. */
  password: z.string().optional(),
  /** Any JSON value, for the `onJoin` hook of a server that has one. Holdline only passes it on. */
  auth: z.unknown().optional(),
});
export type JoinOptions = z.input<typeof joinOptionsSchema>;
