/**
 * What tells one person from another without an account: a hash of their browser's `device`, and one of their address.
 * Either is empty if it is unknown, and an empty one matches nobody. It never reaches a client.
 */
export interface Identity {
  device: string;
  address: string;
}

export const NO_IDENTITY: Identity = { device: '', address: '' };

export function isSameBrowser(a: Identity, b: Identity): boolean {
  return a.device !== '' && a.device === b.device;
}

/** Whether they have the device or the address in common. */
export function overlaps(a: Identity, b: Identity): boolean {
  return isSameBrowser(a, b) || (a.address !== '' && a.address === b.address);
}

/** Somebody in a match, as the operator sees them. */
export interface Person {
  /** The `sender` of their chat lines. */
  id: string;
  name: string;
  /** `NO_SEAT` for a spectator. */
  seat: number;
  connected: boolean;
  isProgram: boolean;
  identity: Identity;
}

export interface ReportedLine {
  channel: 'players' | 'spectators';
  sender: string;
  name: string;
  text: string;
  /** It was said after the report was made. */
  isLater: boolean;
}

export interface Report {
  id: string;
  code: string;
  reporter: Person;
  subject: Person;
  /** The reporter's words, which may be empty. */
  text: string;
  /** Both channels, oldest first. */
  chat: ReportedLine[];
}

/** Gives the text to send in a line's place: empty to drop it, or null if it could not be judged. Never rejects. */
export type ReviewChat = (line: { name: string; code: string; text: string }) => Promise<string | null>;

/** What a match needs from those who keep order on its server. */
export interface Moderator {
  isMuted(identity: Identity): boolean;
  /** A name or a chat line, with the words that the server forbids masked. It is never longer than `text`. */
  filter(text: string): string;
  /** If present, every chat line waits for it. */
  reviewChat?: ReviewChat;
  /** Returns whether it is kept. */
  report(report: Report): boolean;
  /** A report that was kept has gained a line of chat. */
  extendReport(report: Report): void;
  /** A match's host has removed somebody. */
  kicked(code: string, host: Person, subject: Person): void;
}

/** For a match that is not on a server. */
export const NO_MODERATOR: Moderator = {
  isMuted: () => false,
  filter: (text) => text,
  report: () => false,
  extendReport: () => undefined,
  kicked: () => undefined,
};
