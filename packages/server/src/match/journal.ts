import { lookup } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { applyCommand, type CommandAnswer, type CommandArgs, type CommandType } from '../sim/commands/apply.ts';
import { step } from '../sim/step.ts';
import { WorkBudgetExceeded } from '../sim/work-budget.ts';
import type { World } from '../sim/world.ts';

/** Saves up to version 2 have only these two commands, under shorter names. */
const OLD_NAMES: Record<string, CommandType> = { start: 'startAction', stop: 'stopAction' };

/** About the size of a snapshot. It also bounds the journal of a paused battle, whose ticks do not advance. */
const MAX_ENTRIES = 2000;
/** In full work budgets. It is far above what `isTooLong` allows, because older versions saved longer journals. */
const MAX_REPLAY_BUDGETS = 10;

type Entry = [tick: number, seat: number, type: CommandType, args: CommandArgs<CommandType>];

/** The commands since a snapshot. The rules are deterministic, so these restore the battle, and are cheap to save. */
export interface Journal {
  fromTick: number;
  toTick: number;
  entries: Entry[];
}

/** Records a world's commands from now on. */
export class JournalWriter {
  private readonly entries: Entry[] = [];
  private readonly fromTick: number;
  private readonly spentBefore: number;

  constructor(private readonly world: World) {
    this.fromTick = world.data.tick;
    this.spentBefore = world.budget.spent;
  }

  /** A restore repeats all the journal's work at once, so a long journal is replaced by a new snapshot. */
  get isTooLong(): boolean {
    const { budget } = this.world;
    return this.entries.length > MAX_ENTRIES || budget.spent - this.spentBefore > budget.most;
  }

  add(entry: Entry): void {
    this.entries.push(entry);
  }

  /** The journal up to the world's current tick. */
  read(): Journal {
    return { fromTick: this.fromTick, toTick: this.world.data.tick, entries: this.entries };
  }
}

/** Records a command and applies it. A match changes its world only through this function. */
export function runCommand<Type extends CommandType>(
  { world, journal }: { world: World | null; journal: JournalWriter | null },
  seat: number,
  type: Type,
  args: CommandArgs<Type>,
): CommandAnswer<Type> {
  if (!world) return refuse('not_running');
  journal?.add([world.data.tick, seat, type, args]);
  return applyCommand(world, seat, type, args);
}

/** Plays a restored world to the journal's end. A journal that began at another snapshot is ignored. */
export function replayJournal(world: World, { fromTick, toTick, entries }: Journal): void {
  if (world.data.tick !== fromTick) return;
  const playTo = (tick: number): void => {
    while (world.data.tick < tick && !world.data.outcome) {
      step(world);
      if (world.budget.spent > MAX_REPLAY_BUDGETS * world.budget.most)
        throw new WorkBudgetExceeded('the save needs more work to restore than one match may take');
    }
  };
  for (const [tick, seat, type, args] of entries) {
    playTo(tick);
    applyCommand(world, seat, lookup(OLD_NAMES, type) ?? type, args);
  }
  playTo(toTick);
}
