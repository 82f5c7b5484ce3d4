import { schema, t, type SchemaType } from '@colyseus/schema';
import type { Difficulty } from '../content/rules.ts';
import { DEFAULT_PACK_ID, type Mode, type Phase } from '../protocol/constants.ts';
import { CueState, EntityState, ProjectileState, RepData } from './entity-state.ts';

export const PlayerState = schema(
  {
    seat: t.uint8().default(0),
    name: t.string().default(''),
    ready: t.boolean().default(false),
    connected: t.boolean().default(false),
    /** A bot teammate, or a program that joined as one. */
    bot: t.boolean().default(false),
    /** Given up in mid-battle, and free for somebody else to take, units and all. */
    vacant: t.boolean().default(false),
    /** The server's bot is playing this seat: always for a bot teammate, and for a person who is away or idle. */
    autopilot: t.boolean().default(false),
    pingMs: t.number().default(0),
    pausesLeft: t.uint8().default(0),

    /** Use `creditsAt` for the balance now. */
    credits: t.number().default(0),
    creditsTick: t.number().default(0),
    income: t.number().default(0),
    /** Rounded down. */
    rage: t.uint8().default(0),
    /** The commander's actions, by tag: placing and the powers. */
    actions: t.map(RepData),

    /** Filled in when the match ends. */
    damage: t.number().default(0),
    healing: t.number().default(0),
    blocks: t.number().default(0),

    /** The battle waits until this player's field is drawn. */
    loading: t.boolean().default(false),
    /** The lobby won't start until this player is ready. */
    awaited: t.boolean().default(false),
    /** The credits that a late joiner was given. They can give away only what they own above this amount. */
    granted: t.number().default(0),

    /** The id of this player's hero in `entities`. It is 0 in the lobby, and in a pack without heroes. */
    hero: t.number().default(0),
    /** That hero's id in the pack, from the lobby on. */
    heroClass: t.string().default(''),
    /** They came to this seat in mid-battle, and can still send `chooseHero`. */
    mayChooseHero: t.boolean().default(false),
    /** Filled in when the match ends: the heroes that they raised, and the team combos that they had a part in. */
    rescues: t.number().default(0),
    combos: t.number().default(0),

    /** In an expedition: the boons that they hold. In its draft: those on offer, and the chosen one or none. */
    boons: t.array('string'),
    offer: t.array('string'),
    pick: t.string().default(''),
  },
  'PlayerState',
);
export type PlayerState = SchemaType<typeof PlayerState>;

/** A team combo that waits for its next step. */
export const ComboWindow = schema(
  {
    /** The index of the step that is due. */
    step: t.uint8().default(0),
    /** Who made the step before, and so can't make this one. */
    seat: t.int8().default(-1),
    /** -1 for a step with no limit. */
    untilTick: t.number().default(0),
  },
  'ComboWindow',
);
export type ComboWindow = SchemaType<typeof ComboWindow>;

/**
 * - `brief`: one player's, which ends by itself.
 * - `vote`: until a vote to resume.
 * - `empty`: until a player is connected.
 * - `countdown`: play is about to go on.
 */
export type PauseKind = '' | 'brief' | 'vote' | 'empty' | 'countdown';

export const MatchState = schema(
  {
    phase: t.string<Phase>().default('lobby'),
    /** The hash of this match's pack. The host can change it in the lobby. */
    pack: t.string().default(''),
    level: t.number().default(1),
    difficulty: t.string<Difficulty>().default('normal'),
    mode: t.string<Mode>().default('campaign'),
    public: t.boolean().default(false),
    seatsOpen: t.boolean().default(true),
    hostSeat: t.int8().default(-1),
    spectators: t.number().default(0),
    /** The code of the rematch, once there is one. */
    rematch: t.string().default(''),

    /** The match time of the last patch. It stands still while nothing else changes: use the `clock` request. */
    tick: t.number().default(0),
    speed: t.uint8().default(1),
    pause: t.string<PauseKind>().default(''),
    pausedBy: t.int8().default(-1),
    /** Whole seconds until a brief pause or a countdown ends. */
    pauseSeconds: t.uint8().default(0),
    /** Open votes: each topic's yes votes, as a bit for each seat. */
    votes: t.map('uint8'),
    votesNeeded: t.uint8().default(1),

    homeHp: t.number().default(0),
    homeHpMax: t.number().default(0),
    /** How many waves have begun. */
    wave: t.number().default(0),
    /** -1 when no wave is due. */
    nextWaveTick: t.number().default(-1),
    kills: t.number().default(0),
    leaks: t.number().default(0),

    /** By seat. */
    players: t.map(PlayerState),
    /** Defenders and enemies, by id. */
    entities: t.map(EntityState),
    projectiles: t.map(ProjectileState),
    cues: t.map(CueState),
    /** By team combo id. */
    combos: t.map(ComboWindow),

    /** How many of each enemy have got through. */
    leaked: t.map('number'),
    /** What the level's challenge has counted. Seconds are filled in only when the match ends. */
    challengeCount: t.number().default(0),

    /** The stage of an expedition, from 1. It is 0 in any other mode. */
    stage: t.uint8().default(0),
    /** The level of each of its stages. */
    stageLevels: t.array('number'),
    /** This stage's id in the pack's `boons`, or empty. */
    twist: t.string().default(''),
    /** The date of a daily run, or empty. */
    daily: t.string().default(''),

    /** The pack's id on this server. */
    packId: t.string().default(DEFAULT_PACK_ID),
    /** The seed in digits, if the host chose one. */
    seed: t.string().default(''),
    /** A new seat needs the invite. */
    guarded: t.boolean().default(false),
    /** How many seconds the spectators are behind. Until that time has passed, they see a lobby with no players. */
    delay: t.number().default(0),
    /** How many people a kick keeps out. */
    kicked: t.uint8().default(0),
    /** The id of the tournament that locks the settings and gives the start, or empty; and this team's name in it. */
    tournament: t.string().default(''),
    team: t.string().default(''),
    /** That tournament has started, so this lobby does as soon as its players are ready. */
    tournamentStarted: t.boolean().default(false),

    /** Samples for the graphs. `readHistory` takes them apart. */
    history: t.array('number'),
  },
  'MatchState',
);
export type MatchState = SchemaType<typeof MatchState>;
