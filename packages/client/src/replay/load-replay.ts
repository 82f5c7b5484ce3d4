import { ReplayCursor } from '@holdline/shared/replay/cursor';
import { readReplay, UnreadableReplay } from '@holdline/shared/replay/read';
import { fetchPack } from '../net/api.ts';
import { failureOf } from '../net/failure.ts';
import { ReplayFeed } from './replay-feed.ts';

export type ReplayError = 'unknown' | 'damaged' | 'newer' | 'password' | 'rate_limited' | 'unreachable';

export function replayErrorOf(error: unknown): ReplayError {
  if (error instanceof UnreadableReplay) return error.reason;
  const failure = failureOf(error);
  if (failure === 'unknown_code') return 'unknown';
  if (failure === 'unrestorable') return 'damaged';
  return failure === 'password' || failure === 'rate_limited' ? failure : 'unreachable';
}

function damaged(): never {
  throw new UnreadableReplay('damaged');
}

export async function loadReplay(file: Blob): Promise<ReplayFeed> {
  const unzipped = file.stream().pipeThrough(new DecompressionStream('gzip'));
  const replay = readReplay(new Uint8Array(await new Response(unzipped).arrayBuffer().catch(damaged)));
  const { state } = new ReplayCursor(replay);
  const pack = await fetchPack(state.pack, state.packId).catch((error: unknown) =>
    failureOf(error) === 'unknown_code' ? damaged() : Promise.reject(error),
  );
  return new ReplayFeed(pack, replay);
}
