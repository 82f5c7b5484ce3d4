import { refreshIncomes } from '../../party.ts';
export const income = {
    description: "Credits a second for the carrier's owner.",
    start: ({ world }) => refreshIncomes(world),
    stop: ({ world }) => refreshIncomes(world),
};
