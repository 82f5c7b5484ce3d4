export const ROOM_NAME = 'match';

export const PROTOCOL_VERSION = 1;
export const OLDEST_PROTOCOL_VERSION = 1;

export const PHASES = ['lobby', 'running', 'paused', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export const MODES = ['campaign', 'endless', 'practice', 'expedition'] as const;
export type Mode = (typeof MODES)[number];

/** `speed` switches between 1× and 2×; `wave` calls the next wave early. */
export const VOTE_TOPICS = ['pause', 'resume', 'speed', 'wave'] as const;
export type VoteTopic = (typeof VOTE_TOPICS)[number];

/** What a ping can say, besides "look here". */
export const PING_KINDS = ['help', 'combo'] as const;
export type PingKind = (typeof PING_KINDS)[number];

/** In code points, so that no script or emoji is cut in half. */
export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 280;

/** How far behind a match's spectators can be kept. */
export const MAX_DELAY_SECONDS = 600;

/** The id of the pack that `--content` names. */
export const DEFAULT_PACK_ID = 'default';

/** Stands for no seat: an enemy's owner, or the host of an empty lobby. */
export const NO_SEAT = -1;
