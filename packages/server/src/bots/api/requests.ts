import type { Difficulty } from '@holdline/shared/content/rules';
import type { Answer } from '@holdline/shared/protocol/answers';
import type { Mode, VoteTopic } from '@holdline/shared/protocol/constants';
import type { Messages } from '@holdline/shared/protocol/messages';

// The protocol's own types come from its validators. These are written out, so that a bot needs no other package.
// complete.ts keeps the two equal.

export interface ActionRequest {
  /** `Action.Place`, `Action.Skill`, `Action.Upgrade`, `Action.Retreat`, or a power's tag. */
  action: string;
  /** A number that makes a repeat of this request harmless. */
  seq?: number;
  unit?: number;
  class?: string;
  spot?: number;
  rarity?: number;
  /** Practice only: the share of its HP that a placed unit starts with. */
  health?: number;
  x?: number;
  y?: number;
}

type Nothing = Record<string, never>;

/** Every request, and its payload. */
export interface Requests {
  seat: Nothing;
  clock: { ping?: number };
  drawn: Nothing;
  active: Nothing;
  ready: { ready?: boolean };
  startAction: ActionRequest;
  stopAction: ActionRequest & { cancel?: boolean };
  rename: { name: string };
  takeSeat: Nothing;
  leaveSeat: Nothing;
  configure: { level?: number; difficulty?: Difficulty; mode?: Mode; public?: boolean; seatsOpen?: boolean };
  start: Nothing;
  addBot: Nothing;
  kick: { seat: number };
  rematch: { level?: number };
  chat: { text: string };
  chatLog: Nothing;
  ping: { x: number; y: number };
  preview: { class?: string; spot?: number };
  giveCredits: { to: number; credits: number; seq?: number };
  giveUnit: { to: number; unit: number; seq?: number };
  pause: Nothing;
  vote: { topic: VoteTopic; yes?: boolean; wave?: number };
  spawnEnemy: { class: string; count?: number; start?: number };
  clearField: Nothing;
}

type Seating = { role: 'player'; seat: number; token: string; seq: number } | { role: 'spectator' };

interface AnswerFields {
  seat: Seating;
  takeSeat: Seating;
  clock: { tick: number; rate: number };
  startAction: { unit?: number };
  addBot: { seat: number };
  rematch: { code: string };
  chatLog: { lines: Messages['chat'][] };
}

export type AnswerTo<Type extends keyof Requests> = Answer<
  Type extends keyof AnswerFields ? AnswerFields[Type] : object
>;

export type Request = <Type extends keyof Requests>(type: Type, payload?: Requests[Type]) => Promise<AnswerTo<Type>>;
