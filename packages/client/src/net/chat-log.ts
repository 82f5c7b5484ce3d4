import type { Messages } from '@holdline/shared/protocol/messages';
import { computed, signal } from '@preact/signals';
import type { MatchSession } from './feed.ts';

const MAX_LINES = 200;

export type ChatLine = Messages['chat'] & { id: number };

/** What has been said in a match, kept while no panel shows it. */
export class ChatLog {
  private readonly all = signal<ChatLine[]>([]);
  private readonly readUpTo = signal(0);
  private lastId = 0;

  /** The last line of everyone who has spoken, by sender. */
  readonly speakers = computed(() => new Map(this.all.value.map((line) => [line.sender, line])));
  readonly muted = signal<ReadonlySet<string>>(new Set());
  readonly lines = computed(() => this.all.value.filter((line) => !this.muted.value.has(line.sender)));
  readonly unread = computed(() => this.lines.value.filter((line) => line.id > this.readUpTo.value).length);

  constructor(session: MatchSession) {
    session.onMessage('chat', (message) => {
      this.all.value = [...this.all.peek(), { ...message, id: ++this.lastId }].slice(-MAX_LINES);
    });
  }

  markRead(): void {
    this.readUpTo.value = this.lastId;
  }

  setMuted(sender: string, muted: boolean): void {
    const others = [...this.muted.peek()].filter((other) => other !== sender);
    this.muted.value = new Set(muted ? [...others, sender] : others);
  }
}

const logs = new WeakMap<MatchSession, ChatLog>();

/** The log begins with the first call. */
export function chatLogOf(session: MatchSession): ChatLog {
  const log = logs.get(session) ?? new ChatLog(session);
  logs.set(session, log);
  return log;
}
