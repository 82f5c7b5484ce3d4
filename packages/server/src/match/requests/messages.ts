import { levelOf, lookup } from '@holdline/shared/content/pack';
import { OK } from '@holdline/shared/protocol/answers';
import { MAX_CHAT_LENGTH } from '@holdline/shared/protocol/constants';
import { linesFor } from '../chat.ts';
import { broadcast } from '../context.ts';
import { sanitizeText, textRefusal } from '../text.ts';
import { speechRefusal } from './conditions.ts';
import type { Handlers } from './handler.ts';
import { say } from './say.ts';

export const messageHandlers: Handlers<'chat' | 'chatLog' | 'ping' | 'preview'> = {
  chat: {
    check: (context, sender, { text }) => speechRefusal(context, sender) ?? textRefusal(text, MAX_CHAT_LENGTH),
    run: (context, sender, { text }) => say(context, sender, sanitizeText(text)),
  },

  chatLog: { run: (context, sender) => ({ ok: true, lines: linesFor(context, sender) }) },

  ping: {
    run(context, { seat }, { x, y, kind }) {
      const ping = { seat: seat.index, x, y, ...(kind && { kind }) };
      if (context.world) context.pings.add(ping, context.world.data.tick);
      broadcast(context, 'ping', ping);
      return OK;
    },
  },

  preview: {
    isValid: ({ pack, lobby }, { class: classId, spot }) =>
      (classId === undefined || lookup(pack.classes, classId) !== undefined) &&
      (spot === undefined || levelOf(pack, lobby.level).spots.some(({ id }) => id === spot)),
    run(context, sender, payload) {
      const preview = { seat: sender.seat.index, ...payload };
      broadcast(context, 'preview', preview, (other) => other.seat !== null && other !== sender);
      return OK;
    },
  },
};
