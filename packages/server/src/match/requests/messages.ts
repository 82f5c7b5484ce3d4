import { levelOf, lookup } from '@holdline/shared/content/pack';
import { OK } from '@holdline/shared/protocol/answers';
import { MAX_CHAT_LENGTH, NO_SEAT } from '@holdline/shared/protocol/constants';
import { hashOf } from '../../sim/create-world.ts';
import { linesFor, recordLine } from '../chat.ts';
import { broadcast } from '../context.ts';
import { sanitizeText, textRefusal } from '../text.ts';
import type { Handlers } from './handler.ts';

export const messageHandlers: Handlers<'chat' | 'chatLog' | 'ping' | 'preview'> = {
  chat: {
    check: (_context, _sender, { text }) => textRefusal(text, MAX_CHAT_LENGTH),
    run(context, { id, seat, name }, { text }) {
      const from = seat
        ? { channel: 'players' as const, sender: `player-${hashOf(seat.token)}`, seat: seat.index }
        : { channel: 'spectators' as const, sender: id, seat: NO_SEAT };
      const line = { ...from, name, text: sanitizeText(text) };
      recordLine(context, line);
      broadcast(context, 'chat', line, (other) => (other.seat === null) === (seat === null));
      return OK;
    },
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
