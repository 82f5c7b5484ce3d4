import { z } from 'zod';
import { DIFFICULTIES } from '../content/rules.ts';
import { MODES } from './constants.ts';

/** The options of `create`. Any other is dropped, so that a client cannot set the server's own options. */
export const createOptionsSchema = z.object({
  level: z.int().min(1).default(1),
  difficulty: z.enum(DIFFICULTIES).default('normal'),
  mode: z.enum(MODES).default('campaign'),
  /** For an expedition: the day's run. */
  daily: z.boolean().catch(false).default(false),
  public: z.boolean().default(false),
});
export type CreateOptions = z.input<typeof createOptionsSchema>;

/** The options of both `create` and `joinById`. */
export const joinOptionsSchema = z.object({
  name: z.string().default(''),
  role: z.enum(['player', 'spectator']).default('player'),
  token: z.string().max(128).optional(),
  /** The client is a program. It keeps a match running, but sets no records. */
  bot: z.boolean().default(false),
  /** Asks a battle that is about to start or resume to wait for this client's `drawn`. */
  hold: z.boolean().catch(false).default(false),
  protocol: z.int().optional(),
  /** The server's password, if it has one. */
  password: z.string().optional(),
});
export type JoinOptions = z.input<typeof joinOptionsSchema>;
