import { z } from 'zod';
import { DIFFICULTIES, MAX_PLAYERS, MAX_RARITY } from '../content/rules.ts';
import { PRIORITIES } from '../content/steps.ts';
import type { Answer } from './answers.ts';
import { MODES, PING_KINDS, VOTE_TOPICS } from './constants.ts';
import { matchOptions, opaqueText } from './match-options.ts';
import type { Messages } from './messages.ts';

// The browser imports only types from this file, so that its bundle has no zod.

/** What a request can require of the match. `battle` means running or paused; `unlocked`, not in a tournament. */
export type Condition = 'lobby' | 'running' | 'battle' | 'unfinished' | 'ended' | 'practice' | 'unlocked';

/** `burst` requests at once, then one every `seconds`. Requests that share one such object share the limit. */
export interface Rate {
  burst: number;
  seconds: number;
}

export interface RequestDefinition {
  /** A missing payload is read as `{}`. */
  schema: z.ZodObject;
  from: 'anyone' | 'player' | 'host';
  /** They are checked in this order. */
  needs?: readonly Condition[];
  /** A limit for each sender, on top of the connection's limit on all requests. */
  rate?: Rate;
  /** It may carry `seq`. A repeated `seq` gets the first answer again and is not applied twice. */
  numbered?: true;
  /** It needs no immediate patch and no save. */
  quiet?: true;
  /** Clients send it on a timer, so it does not show that a player is active. */
  automatic?: true;
  /** The server's bot may send it for a seat that it plays. */
  autopilot?: true;
}

const MAX_COORDINATE = 1e6;
const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const name = z.string().max(200);
/** The state's keys are strings, so an id is also accepted as a string of digits. */
const id = z.union([
  z.int().min(0),
  z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
]);
const seat = id.pipe(z.number().max(MAX_PLAYERS - 1));
const nothing = z.object({});

const actionRequest = z.object({
  /** `Action.Place`, a unit's command such as `Action.Upgrade`, one of `HeroTag`, or a power's tag. */
  action: name,
  unit: id.optional(),
  class: name.optional(),
  spot: id.optional(),
  rarity: z.int().min(1).max(MAX_RARITY).optional(),
  /** Practice only: the share of its HP that a placed unit starts with. */
  health: z.number().gt(0).max(1).optional(),
  x: coordinate.optional(),
  y: coordinate.optional(),
  /** Any other action ignores it, whatever it holds. */
  priority: z.enum(PRIORITIES).optional().catch(undefined),
  /** For `Unit.AutoSkill` and `Action.Place`: whether the unit's skill fires by itself. */
  auto: z.boolean().optional().catch(undefined),
});

const giftRate: Rate = { burst: 10, seconds: 0.5 };

const definitions = {
  seat: { schema: nothing, from: 'anyone', quiet: true },
  clock: {
    schema: z.object({
      /** The sender's last round trip in ms, which teammates see. */
      ping: z.number().min(0).optional(),
    }),
    from: 'anyone',
    quiet: true,
    automatic: true,
    autopilot: true,
  },
  /** A client that joined with `hold` sends this when its player can see the field. */
  drawn: { schema: nothing, from: 'anyone' },
  /** Does nothing but show that the player is active. */
  active: { schema: nothing, from: 'anyone', quiet: true },
  ready: { schema: z.object({ ready: z.boolean().default(true) }), from: 'player' },

  // What these two need depends on the payload, so their handlers check it.
  startAction: { schema: actionRequest, from: 'player', numbered: true, autopilot: true },
  stopAction: {
    schema: actionRequest.extend({
      /** Ends a held power with no effect and no cost. */
      cancel: z.boolean().optional().catch(undefined),
    }),
    from: 'player',
    numbered: true,
    autopilot: true,
  },

  rename: { schema: z.object({ name: z.string() }), from: 'anyone', rate: { burst: 5, seconds: 2 } },
  /** A guarded match needs `invite`, here or in the join. */
  takeSeat: { schema: z.object({ invite: opaqueText }), from: 'anyone' },
  /** Gives up the seat permanently. The sender becomes a spectator. */
  leaveSeat: { schema: nothing, from: 'player' },
  /** In the lobby, or once after taking a seat in mid-battle. With `seat`, the host chooses for a bot in the lobby. */
  chooseHero: { schema: z.object({ hero: name, seat: seat.optional() }), from: 'player', needs: ['unfinished'] },
  /** One of the sender's `offer`, in an expedition's draft. It can be changed until the stage starts. */
  chooseBoon: { schema: z.object({ boon: name }), from: 'player', needs: ['lobby'] },
  /** Only `public` and `seatsOpen` can change after the lobby. */
  configure: {
    schema: z.object({
      level: z.int().min(1).optional(),
      difficulty: z.enum(DIFFICULTIES).optional(),
      mode: z.enum(MODES).optional(),
      daily: z.boolean().optional().catch(undefined),
      public: z.boolean().optional(),
      seatsOpen: z.boolean().optional(),
      ...matchOptions,
      /** Null goes back to a random one. */
      seed: matchOptions.seed.nullable(),
    }),
    from: 'host',
  },
  /** Starts the battle without waiting for players who are not ready. */
  start: { schema: nothing, from: 'host', needs: ['lobby', 'unlocked'] },
  addBot: { schema: nothing, from: 'host', needs: ['unfinished', 'unlocked'] },
  /**
   * Takes a `seat`, or a `spectator` by their id. A kicked person stays out of the party, and kicking a player also
   * closes the free seats. Kicking a bot or a vacant seat removes it from the battle.
   */
  kick: { schema: z.object({ seat: seat.optional(), spectator: opaqueText }), from: 'host' },
  /** Lets everybody who was kicked come back. */
  liftKicks: { schema: nothing, from: 'host' },
  /** Gives who is watching. */
  spectators: { schema: nothing, from: 'anyone', rate: { burst: 5, seconds: 1 }, quiet: true, automatic: true },
  /** Tells the operator about the player in `seat`, or about `sender`: a chat line's, or a spectator's id. */
  report: {
    schema: z.object({ seat: seat.optional(), sender: opaqueText, text: z.string().default('') }),
    from: 'anyone',
    rate: { burst: 3, seconds: 60 },
    quiet: true,
  },
  rematch: { schema: z.object({ level: z.int().min(1).optional() }), from: 'player', needs: ['ended'] },

  chat: { schema: z.object({ text: z.string() }), from: 'anyone', rate: { burst: 5, seconds: 1 }, quiet: true },
  /** Gives the latest chat lines that the sender may read. */
  chatLog: { schema: nothing, from: 'anyone', quiet: true },
  ping: {
    schema: z.object({ x: coordinate, y: coordinate, kind: z.enum(PING_KINDS).optional().catch(undefined) }),
    from: 'player',
    rate: { burst: 5, seconds: 1 },
    quiet: true,
    autopilot: true,
  },
  /** Shows teammates what the sender is about to place. An empty payload clears it. */
  preview: {
    schema: z.object({ class: name.optional(), spot: id.optional() }),
    from: 'player',
    rate: { burst: 20, seconds: 0.1 },
    quiet: true,
    autopilot: true,
  },
  giveCredits: {
    schema: z.object({ to: seat, credits: z.int().min(1) }),
    from: 'player',
    needs: ['running'],
    rate: giftRate,
    numbered: true,
  },
  giveUnit: {
    schema: z.object({ to: seat, unit: id }),
    from: 'player',
    needs: ['running'],
    rate: giftRate,
    numbered: true,
  },
  /** A brief pause, which needs no vote. */
  pause: { schema: nothing, from: 'player', needs: ['running'] },
  vote: {
    schema: z.object({
      topic: z.enum(VOTE_TOPICS),
      yes: z.boolean().default(true),
      /** The wave that a `wave` vote is for, so that a late vote cannot call the one after it. */
      wave: z.int().optional().catch(undefined),
    }),
    from: 'player',
    rate: { burst: 8, seconds: 1 },
  },

  spawnEnemy: {
    schema: z.object({ class: name, count: z.int().min(1).max(20).default(1), start: id.optional() }),
    from: 'player',
    needs: ['practice', 'running'],
  },
  clearField: { schema: nothing, from: 'player', needs: ['practice', 'running'] },
} satisfies Record<string, RequestDefinition>;

/** `invite` is there in a guarded match. */
export type Seating =
  { role: 'player'; seat: number; token: string; seq: number; invite?: string } | { role: 'spectator' };

/** `id` is also the `sender` of their chat lines. `name` may be empty. */
export interface Spectator {
  id: string;
  name: string;
}

/** The requests whose answer has more than `ok`. */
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
  /** `you` is the sender's own id. */
  spectators: { spectators: Spectator[]; you: string };
}

// Everything below is derived from the definitions above.

type Definitions = typeof definitions;

/** The table of requests. */
export const REQUESTS: Record<RequestType, RequestDefinition> = definitions;

const numbering = z.object({
  /** A number that makes a repeat of this request harmless. */
  seq: z.number().optional(),
});

/** Each request's whole payload, with `seq` if it is numbered. */
export const requestSchemas = Object.fromEntries(
  Object.entries(REQUESTS).map(([type, { schema, numbered }]) => [
    type,
    numbered ? schema.extend(numbering.shape) : schema,
  ]),
) as {
  [Type in keyof Definitions]: Definitions[Type] extends { numbered: true; schema: z.ZodObject<infer Shape> }
    ? z.ZodObject<Shape & typeof numbering.shape>
    : Definitions[Type]['schema'];
};

/** A schema's input, without the lenient forms that it also accepts, such as an id as a string. */
type StrictInput<Schema, Input = z.input<Schema>, Output = z.output<Schema>> = {
  [Key in keyof Input]: Input[Key] & Output[Key & keyof Output];
};

/** Every request, and its payload. */
export type Requests = { [Type in keyof Definitions]: StrictInput<(typeof requestSchemas)[Type]> };

export type RequestType = keyof Requests;
/** What a client sends. */
export type Payload<Type extends RequestType> = Requests[Type];
export type ActionRequest = Payload<'startAction'>;
export type AnswerTo<Type extends RequestType> = Answer<Type extends keyof AnswerFields ? AnswerFields[Type] : object>;
export type Requester = <Type extends RequestType>(type: Type, payload?: Payload<Type>) => Promise<AnswerTo<Type>>;

/** What a handler receives: defaults are filled in, and `seq` is gone. */
export type ParsedPayload<Type extends RequestType> = z.output<Definitions[Type]['schema']>;
export type SenderRole<Type extends RequestType> = Definitions[Type]['from'];
