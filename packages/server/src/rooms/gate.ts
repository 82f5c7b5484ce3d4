/** Somebody who asks to come into a match, or a spectator who asks for a seat. */
export interface Joiner {
  /** The name that they ask for, which may be empty. Anybody can give any name. */
  name: string;
  /** What they will be if they are let in. */
  role: 'player' | 'spectator';
  /** The match's code. For a `create`, the one that the new match will have. */
  code: string;
  /** The join option `auth`, as the client sent it: any JSON value, or undefined. */
  auth: unknown;
}

/** `failed` means that the check threw or took too long, and `stopping` that the server closed first. */
export type GateAnswer = 'admitted' | 'refused' | 'failed' | 'stopping';

/** Asks the program that runs the server whether somebody may come in. Never rejects. */
export type Gate = (joiner: Joiner) => Promise<GateAnswer>;
