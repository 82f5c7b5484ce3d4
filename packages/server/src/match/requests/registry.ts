import type { RequestType } from '@holdline/shared/protocol/requests';
import { actionHandlers } from './actions.ts';
import { boonHandlers } from './boons.ts';
import { configureHandlers } from './configure.ts';
import type { CommandRequest, Handlers } from './handler.ts';
import { heroHandlers } from './heroes.ts';
import { hostHandlers } from './host.ts';
import { messageHandlers } from './messages.ts';
import { moderationHandlers } from './moderation.ts';
import { practiceHandlers } from './practice.ts';
import { rematchHandlers } from './rematch.ts';
import { seatingHandlers } from './seating.ts';
import { teamworkHandlers } from './teamwork.ts';

/** If the compiler says that a request is missing here, it has neither a handler nor a command that fits it. */
export const HANDLERS: Handlers<Exclude<RequestType, CommandRequest>> & Partial<Handlers<CommandRequest>> = {
  ...actionHandlers,
  ...boonHandlers,
  ...configureHandlers,
  ...heroHandlers,
  ...hostHandlers,
  ...messageHandlers,
  ...moderationHandlers,
  ...practiceHandlers,
  ...rematchHandlers,
  ...seatingHandlers,
  ...teamworkHandlers,
};
