import { z } from 'zod';
import { DIFFICULTIES, MAX_PLAYERS, MAX_RARITY } from '../content/rules.ts';
import type { Answer } from './answers.ts';
import { MODES, VOTE_TOPICS } from './constants.ts';
import type { Messages } from './messages.ts';

const MAX_COORDINATE = 1e6;
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const name = z.string().max(200);
/** The state's keys are strings, so an id is accepted as its key too. */
const id = z.union([
  z.int().min(0),
  z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
]);
const seat = id.pipe(z.number().max(MAX_PLAYERS - 1));
const seq = z.number().optional();
const nothing = z.object({});

const actionRequest = z.object({
  action: name,
  seq,
  unit: id.optional(),
  class: name.optional(),
  spot: id.optional(),
  rarity: z.int().min(1).max(MAX_RARITY).optional(),
  /** Practice only: the share of its HP that a placed unit starts with. */
  health: z.number().gt(0).max(1).optional(),
  x: coordinate.optional(),
  y: coordinate.optional(),
});

/** Every request and its payload. A missing payload reads as `{}`. */
export const requestSchemas = {
  seat: nothing,
  /** `ping` reports the sender's last round trip in ms, for teammates to see. */
  clock: z.object({ ping: z.number().min(0).optional() }),
  /** For a client that joined with `hold`: its player can see the field. */
  drawn: nothing,
  /** Says that the player is there, as every request but `clock` does. */
  active: nothing,
  ready: z.object({ ready: z.boolean().default(true) }),
  startAction: actionRequest,
  /** `cancel` ends a held power with no effect and no cost. */
  stopAction: actionRequest.extend({ cancel: z.boolean().optional().catch(undefined) }),

  rename: z.object({ name: z.string() }),
  takeSeat: nothing,
  /** Gives the seat up for good and becomes a spectator. */
  leaveSeat: nothing,
  /** Host only. All but `public` and `seatsOpen` need the lobby. */
  configure: z.object({
    level: z.int().min(1).optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    mode: z.enum(MODES).optional(),
    public: z.boolean().optional(),
    seatsOpen: z.boolean().optional(),
  }),
  /** Host only: begins without waiting for those who aren't ready. */
  start: nothing,
  addBot: nothing,
  /** Host only. Kicking a person closes the free seats. Kicking a bot or a vacant seat removes it from the battle. */
  kick: z.object({ seat }),
  rematch: z.object({ level: z.int().min(1).optional() }),

  chat: z.object({ text: z.string() }),
  /** The latest lines that the sender's seat, or the spectators, could hear. */
  chatLog: nothing,
  ping: z.object({ x: coordinate, y: coordinate }),
  /** Shows teammates what the sender is about to place; an empty payload clears it. */
  preview: z.object({ class: name.optional(), spot: id.optional() }),
  giveCredits: z.object({ to: seat, credits: z.int().min(1), seq }),
  giveUnit: z.object({ to: seat, unit: id, seq }),
  /** A brief pause, which needs no vote. */
  pause: nothing,
  vote: z.object({
    topic: z.enum(VOTE_TOPICS),
    yes: z.boolean().default(true),
    /** The number of the wave that a `wave` vote means, so that one which comes late can't call the next. */
    wave: z.int().optional().catch(undefined),
  }),

  /** Practice only. */
  spawnEnemy: z.object({ class: name, count: z.int().min(1).max(20).default(1), start: id.optional() }),
  clearField: nothing,
};

export type RequestType = keyof typeof requestSchemas;
/** What a client sends. */
export type Payload<Type extends RequestType> = z.input<(typeof requestSchemas)[Type]>;
/** What the server works with. */
export type ParsedPayload<Type extends RequestType> = z.output<(typeof requestSchemas)[Type]>;

export type Seating = { role: 'player'; seat: number; token: string; seq: number } | { role: 'spectator' };

interface AnswerFields {
  seat: Seating;
  takeSeat: Seating;
  /** Match time in fractional ticks, and the ticks that pass in a second of real time (0 unless running). */
  clock: { tick: number; rate: number };
  /** `unit` is the entity that `Action.Place` made. */
  startAction: { unit?: number };
  addBot: { seat: number };
  rematch: { code: string };
  chatLog: { lines: Messages['chat'][] };
}

export type AnswerTo<Type extends RequestType> = Answer<Type extends keyof AnswerFields ? AnswerFields[Type] : object>;

export type Requester = <Type extends RequestType>(type: Type, payload?: Payload<Type>) => Promise<AnswerTo<Type>>;
