import { refuse, type Answer, type Refusal } from '@holdline/shared/protocol/answers';
import { commanderAt } from '../party.ts';
import type { Commander } from '../queries.ts';
import type { World } from '../world.ts';
import { SEAT_COMMANDS, WORLD_COMMANDS } from './registry.ts';

type SeatCommands = typeof SEAT_COMMANDS;
type WorldCommands = typeof WORLD_COMMANDS;

export type SeatCommandType = keyof SeatCommands;
export type CommandType = SeatCommandType | keyof WorldCommands;

/** A command's arguments. They are saved in journals, so they must be plain JSON. */
export type CommandArgs<Type extends CommandType> = Type extends SeatCommandType
  ? SeatCommands[Type] extends (world: World, commander: Commander, args: infer Args) => Answer
    ? Args & object
    : never
  : WorldCommands[Type & keyof WorldCommands] extends (world: World, args: infer Args) => Answer
    ? Args & object
    : never;

export type CommandAnswer<Type extends CommandType> = ReturnType<(SeatCommands & WorldCommands)[Type]> | Refusal;

function isSeatCommand(type: string): type is SeatCommandType {
  return Object.hasOwn(SEAT_COMMANDS, type);
}

/** The only way to change a running world from outside. Call it between ticks. */
export function applyCommand<Type extends CommandType>(
  world: World,
  seat: number,
  type: Type,
  args: CommandArgs<Type>,
): CommandAnswer<Type>;
export function applyCommand(world: World, seat: number, type: CommandType, args: object): Answer {
  if (world.data.outcome) return refuse('not_running');
  // The signature above has already matched the arguments to the type.
  if (!isSeatCommand(type)) return WORLD_COMMANDS[type](world, args as never);
  const commander = commanderAt(world, seat);
  return commander ? SEAT_COMMANDS[type](world, commander, args as never) : refuse('not_running');
}
