import { refreshIncomes } from '../../party.ts';
import type { StatusBehaviour } from './status-behaviour.ts';

export const income: StatusBehaviour = {
  description: "Credits a second for the carrier's owner.",
  start: ({ world }) => refreshIncomes(world),
  refresh: ({ world }) => refreshIncomes(world),
  stop: ({ world }) => refreshIncomes(world),
};
