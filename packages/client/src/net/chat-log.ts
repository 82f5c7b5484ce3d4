import { cached } from '@holdline/shared/cached';
import type { Answer } from '@holdline/shared/protocol/answers';
import type { Messages } from '@holdline/shared/protocol/messages';
import { computed, signal } from '@preact/signals';
import { stored } from '../storage/stored.ts';
import type { MatchSession } from './feed.ts';

const MAX_LINES = 200;
const MAX_MUTED = 100;

type Line = Messages['chat'];
type ChatLine = Line & { id: number };

/** The muted senders. A sender id stays the same across reloads and rematches. */
const muted = stored<string[]>('mutedSenders', [], { accepts: Array.isArray });

function isSame(a: Line, b: Line | undefined): boolean {
  return a.sender === b?.sender && a.text === b.text;
}

/** The part of the server's log that follows the lines already known. */
export function linesAfter(known: readonly Line[], log: readonly Line[]): Line[] {
  // The server drops only its oldest lines, so the end of `known` overlaps the start of `log`.
  for (let overlap = Math.min(known.length, log.length); overlap > 0; overlap--) {
    if (known.slice(-overlap).every((line, index) => isSame(line, log[index]))) return log.slice(overlap);
  }
  return [...log];
}

/** A match's chat history. It is kept even while no chat panel is open. */
export class ChatLog {
  private readonly all = signal<ChatLine[]>([]);
  /** The id of the last line that was read, or that was sent before this page joined. */
  readonly readUpTo = signal(0);
  private lastId = 0;
  /** The viewer's own sender ids. A spectator gets a new one with each connection. */
  private readonly ownSenders = signal<string[]>([]);
  /** The seat that the viewer had when this connection last asked for its sender id. */
  private askedInSeat?: number | null;

  /** The last line of everyone who has spoken, by sender. */
  readonly speakers = computed(() => new Map(this.all.value.map((line) => [line.sender, line])));
  readonly lines = computed(() => this.all.value.filter((line) => !this.isMuted(line.sender)));
  readonly unread = computed(() => this.lines.value.filter((line) => line.id > this.readUpTo.value).length);

  constructor(private readonly session: MatchSession) {
    session.onMessage('chat', (message) => this.add([message]));
  }

  /** Fetches the lines that were sent while this page was disconnected. */
  async catchUp(): Promise<void> {
    this.askedInSeat = undefined;
    const known = this.all.peek();
    const answer = await this.session.request('chatLog');
    if (!answer.ok) return;
    const channel = answer.lines[0]?.channel;
    const missed = linesAfter(
      known.filter((line) => line.channel === channel),
      answer.lines,
    );
    if (missed.length === 0) return;
    // Lines that arrived during the request are dropped here, because the answer includes them.
    this.all.value = known;
    this.add(missed);
  }

  async send(text: string): Promise<Answer> {
    const answer = await this.session.request('chat', { text });
    if (answer.ok) void this.learnOwnSender();
    return answer;
  }

  isOwn({ sender, seat, name }: Line): boolean {
    if (this.ownSenders.value.includes(sender)) return true;
    // The name is compared too, because an earlier speaker may have had the same seat.
    return seat === this.session.seat.value && name === this.session.state.players.get(String(seat))?.name;
  }

  markRead(): void {
    this.readUpTo.value = this.lastId;
  }

  isMuted(sender: string): boolean {
    return muted.value.includes(sender);
  }

  setMuted(sender: string, isMuted: boolean): void {
    const others = muted.peek().filter((other) => other !== sender);
    muted.value = isMuted ? [...others, sender].slice(-MAX_MUTED) : others;
  }

  private async learnOwnSender(): Promise<void> {
    const seat = this.session.seat.peek();
    if (seat === this.askedInSeat) return;
    this.askedInSeat = seat;
    const answer = await this.session.request('spectators');
    if (answer.ok) this.ownSenders.value = [...this.ownSenders.peek(), answer.you];
  }

  private add(lines: Line[]): void {
    this.all.value = [...this.all.peek(), ...lines.map((line) => ({ ...line, id: ++this.lastId }))].slice(-MAX_LINES);
  }
}

const logs = new WeakMap<MatchSession, ChatLog>();

/** Returns the session's chat log, and creates it on the first call. */
export function chatLogOf(session: MatchSession): ChatLog {
  return cached(logs, session, () => new ChatLog(session));
}
