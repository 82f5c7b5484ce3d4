import type { MatchResult } from '@holdline/shared/protocol/http';
import type { Log } from '../log.ts';
import type { ReviewChat } from '../match/people.ts';
import type { Gate } from '../rooms/gate.ts';
import type { OnEnded } from '../rooms/saving.ts';
import { withoutHistory } from '../store/ended-match.ts';
import { HookCalls } from './hook-calls.ts';
import type { Hooks } from './server-options.ts';
import type { Shutdown } from './shutdown.ts';

/** How long `close` waits for `onResult`, so that a program that exits next has sent its last webhook. */
const RESULT_GRACE_MS = 1000;

/** The hooks in the form that the server's parts call. Each is absent if the program gave none. */
export interface HookServices {
  gate?: Gate;
  reviewChat?: ReviewChat;
  onEnded?: OnEnded;
}

export function serveHooks(hooks: Hooks, log: Log, shutdown: Shutdown): HookServices {
  return {
    gate: hooks.onJoin && gateOf(hooks, log, shutdown),
    reviewChat: hooks.onChat && reviewerOf(hooks, log, shutdown),
    onEnded: hooks.onResult && reporterOf(hooks, log, shutdown),
  };
}

function gateOf(hooks: Hooks, log: Log, shutdown: Shutdown): Gate {
  const calls = new HookCalls('onJoin', log);
  shutdown.add('play', () => calls.stop());
  return async (joiner) => {
    const outcome = await calls.run(joiner.code, () => hooks.onJoin?.(joiner));
    if (typeof outcome === 'string') return outcome;
    return outcome.value === false ? 'refused' : 'admitted';
  };
}

function reviewerOf(hooks: Hooks, log: Log, shutdown: Shutdown): ReviewChat {
  const calls = new HookCalls('onChat', log);
  shutdown.add('play', () => calls.stop());
  return async (line) => {
    const outcome = await calls.run(line.code, async () => {
      const text: unknown = await hooks.onChat?.({ ...line });
      if (text === undefined) return line.text;
      if (text === null || typeof text === 'string') return text ?? '';
      throw new TypeError(`It must return a string, null or nothing, and returned a value of type ${typeof text}.`);
    });
    return typeof outcome === 'string' ? null : outcome.value;
  };
}

function reporterOf(hooks: Hooks, log: Log, shutdown: Shutdown): OnEnded {
  const calls = new HookCalls('onResult', log);
  const waiting = new Map<MatchResult, NodeJS.Timeout>();

  function tell(result: MatchResult): void {
    clearTimeout(waiting.get(result));
    if (waiting.delete(result)) void calls.run(result.code, () => hooks.onResult?.(result));
  }

  // No later server tells of these, so a delayed result goes early rather than never.
  shutdown.add('last', () => {
    for (const result of waiting.keys()) tell(result);
    return calls.stop(RESULT_GRACE_MS);
  });

  return (ended, saving) => {
    // A copy, as the route would send it, which the hook may change.
    const result = JSON.parse(JSON.stringify(withoutHistory(ended))) as MatchResult;
    // A webhook that announced it sooner would spoil the end for delayed spectators.
    const publicAt = result.endedAt + (result.delay ?? 0) * 1000;
    const tellIfPublic = (): void => {
      if (Date.now() >= publicAt) void saving.then(() => tell(result));
      else waiting.set(result, setTimeout(tellIfPublic, publicAt - Date.now()));
    };
    waiting.set(result, setTimeout(tellIfPublic));
  };
}
