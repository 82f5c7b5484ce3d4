import type { Pack } from '@holdline/shared/content/pack';
import { restoreWorld } from '../sim/create-world.ts';
import { answersAfter } from './answer-log.ts';
import { newContext, type MatchContext } from './context.ts';
import type { MatchEnvironment } from './environment.ts';
import { planLobby } from './expedition/stages.ts';
import { JournalWriter, replayJournal } from './journal.ts';
import { countdown, votedPause } from './pause.ts';
import { migrated, SNAPSHOT_VERSION, type MatchSnapshot, type Progress } from './snapshot.ts';

export function snapshotOf({ lobby, world, pause }: MatchContext): MatchSnapshot {
  return { version: SNAPSHOT_VERSION, lobby, world: world && world.data, pausedByVote: pause?.kind === 'vote' };
}

export function takeCheckpoint(context: MatchContext): MatchSnapshot {
  context.journal = context.world && new JournalWriter(context.world);
  context.checkpointAnswers = new Map(context.lobby.seats.map((seat) => [seat, seat.answers.entries.at(-1)]));
  return snapshotOf(context);
}

export function progressOf({ lobby, journal, pause, checkpointAnswers }: MatchContext): Progress | null {
  if (!journal || journal.isTooLong) return null;
  const seats = lobby.seats.map((seat) => ({
    ...seat,
    answers: answersAfter(seat.answers, checkpointAnswers.get(seat)),
  }));
  return { lobby: { ...lobby, seats }, journal: journal.read(), pausedByVote: pause?.kind === 'vote' };
}

export function restoreContext(pack: Pack, saved: MatchSnapshot, env: MatchEnvironment): MatchContext {
  const snapshot = migrated(saved);
  const context = newContext(pack, structuredClone(snapshot.lobby), env);
  context.chat.push(...(snapshot.chat ?? []));
  for (const [index, runtime] of context.seatRuntimes.entries())
    runtime.identity = snapshot.identities?.[index] ?? runtime.identity;
  if (snapshot.world) {
    context.world = restoreWorld(pack, snapshot.world);
    if (snapshot.journal) replayJournal(context.world, snapshot.journal);
    context.pause = snapshot.pausedByVote ? votedPause() : countdown();
  } else planLobby(context);
  return context;
}
