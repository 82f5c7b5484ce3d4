import type { RequestType } from '@holdline/shared/protocol/requests';
import { commandStart, commandStop, type Command } from '../sim/commands.ts';
import type { Commander } from '../sim/components.ts';
import { step } from '../sim/step.ts';
import { WorkBudgetExceeded } from '../sim/work-budget.ts';
import type { World } from '../sim/world.ts';

const COMMANDS = { start: commandStart, stop: commandStop };
type Entry = [tick: number, seat: number, kind: keyof typeof COMMANDS, command: Command];

/**
 * What has happened to a battle since a snapshot. The rules are deterministic, so the commands are enough, and they
 * cost far less to save. Whatever else touches the world ends the journal, and needs a new snapshot.
 */
export interface Journal {
  fromTick: number;
  toTick: number;
  entries: Entry[];
}

/** A journal that is still growing. It is saved many times over, so each entry is turned into JSON only once. */
export class JournalWriter {
  private pieces: string[] = [];

  private readonly fromTick: number;
  private readonly spentBefore: number;

  constructor(private readonly world: World) {
    this.fromTick = world.data.tick;
    this.spentBefore = world.budget.spent;
  }

  /** A restore has to do the journal's work again, all at once. Past this much, a snapshot is saved instead. */
  get isTooLong(): boolean {
    const { budget } = this.world;
    return budget.spent - this.spentBefore > budget.most;
  }

  add(entry: Entry): void {
    this.pieces.push(JSON.stringify(entry));
  }

  /** A `Journal`. */
  jsonUpTo(toTick: number): string {
    const entries = this.pieces.join();
    this.pieces = entries ? [entries] : [];
    return `{"fromTick":${this.fromTick},"toTick":${toTick},"entries":[${entries}]}`;
  }
}

/** These touch the world only through `runCommand`, if at all. */
export const JOURNALLED_REQUESTS: ReadonlySet<string> = new Set<RequestType>([
  'startAction',
  'stopAction',
  'seat',
  'clock',
  'active',
  'chat',
  'chatLog',
  'ping',
  'preview',
]);

export function runCommand(
  journal: JournalWriter | null,
  world: World,
  commander: Commander,
  kind: Entry[2],
  given: Command,
): ReturnType<typeof commandStart> {
  journal?.add([world.data.tick, commander.seat, kind, given]);
  return COMMANDS[kind](world, commander, given);
}

/** In full budgets. It is well over what `isTooLong` allows, since older versions saved journals of any length. */
const CATCH_UP_BUDGETS = 10;

/** Plays a restored world on to the journal's end. A journal that began from another snapshot is ignored. */
export function catchUp(world: World, { fromTick, toTick, entries }: Journal): void {
  if (world.data.tick !== fromTick) return;
  const playTo = (tick: number): void => {
    while (world.data.tick < tick && !world.data.outcome) {
      step(world);
      if (world.budget.spent > CATCH_UP_BUDGETS * world.budget.most)
        throw new WorkBudgetExceeded('the save needs more work to restore than one match may take');
    }
  };
  for (const [tick, seat, kind, given] of entries) {
    playTo(tick);
    const commander = world.store.commander(seat);
    if (commander && !world.data.outcome) COMMANDS[kind](world, commander, given);
  }
  playTo(toTick);
}
