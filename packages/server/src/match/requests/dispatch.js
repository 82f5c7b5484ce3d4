import { lookup } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { requestSchemas } from '@holdline/shared/protocol/requests';
import { actionHandlers } from './actions.ts';
import { hostHandlers } from './hosting.ts';
import { practiceHandlers } from './practice.ts';
import { rematchHandlers } from './rematch.ts';
import { seatingHandlers } from './seating.ts';
import { talkHandlers } from './talk.ts';
import { teamworkHandlers } from './teamwork.ts';
const HANDLERS = {
    ...seatingHandlers,
    ...hostHandlers,
    ...rematchHandlers,
    ...actionHandlers,
    ...talkHandlers,
    ...teamworkHandlers,
    ...practiceHandlers,
};
/** Whatever arrives, the result is an answer. */
export function dispatch(table, sender, type, payload) {
    const parsed = lookup(requestSchemas, type)?.safeParse(payload ?? {});
    if (!parsed?.success)
        return refuse('invalid');
    // The schema and the handler were found by the same key, which the compiler can't see.
    return HANDLERS[type](table, sender, parsed.data);
}
