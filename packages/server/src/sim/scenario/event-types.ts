import type { Reason } from '@holdline/shared/protocol/answers';

/** `Id` is how an entity is called: by its id, or in a scenario by its name. */
type EventFields<Id> =
  | { event: 'spawn'; target: Id; class: string; hp: number }
  | { event: 'death' | 'leak' | 'retreat' | 'vanish' | 'down'; target: Id }
  | { event: 'arrive'; target: Id; x: number; y: number }
  | { event: 'revive'; source?: Id; target: Id; hp: number; x: number; y: number }
  | { event: 'refused'; source: Id; action: string; reason: Reason }
  | { event: 'start' | 'stop' | 'interrupt'; source: Id; action: string }
  | { event: 'block' | 'release'; source: Id; target: Id }
  | { event: 'damage' | 'heal'; source: Id; target: Id; amount: number; hp: number }
  | { event: 'combo'; combo: string }
  | { event: 'credits'; seat: number; amount: number }
  | { event: 'stage'; stage: number; level: number; twist: string; homeHp: number }
  | { event: 'boons'; seat: number; boons?: string }
  | { event: 'end'; outcome: 'won' | 'lost' | 'timeout'; kills: number; leaks: number; homeHp: number; hash: string };

/** One line of `simulate --json`. `t` is match time in seconds. */
export type MatchEvent<Id = number> = { t: number } & EventFields<Id>;

export type EndEvent = Extract<MatchEvent, { event: 'end' }>;
