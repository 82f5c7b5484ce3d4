import { MAX_PLAYERS, MAX_RARITY } from '@holdline/shared/content/rules';
import { PRIORITIES } from '@holdline/shared/content/steps';
import { z } from 'zod';

const MAX_SECONDS = 86_400;
const MAX_STEPS = 100_000;

const at = z.number().min(0).max(MAX_SECONDS).default(0);
const name = z.string().min(1);
const anySeat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
const seat = anySeat.default(0);
const priority = z.enum(PRIORITIES).optional();
const pawn = {
  at,
  name: name.optional(),
  class: z.string(),
  level: z.int().min(1).max(1000).default(1),
  rarity: z.int().min(1).max(MAX_RARITY).default(1),
  hp: z.number().positive().optional(),
};

const stepSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('unit'), ...pawn, x: z.number(), y: z.number(), seat, priority }),
  z.strictObject({
    do: z.literal('enemy'),
    ...pawn,
    start: z.int().optional(),
    distance: z.number().min(0).default(0),
  }),
  /** Without `seat`, it has the first seat that has no hero yet. */
  z.strictObject({
    do: z.literal('hero'),
    at,
    name: pawn.name,
    class: pawn.class,
    hp: pawn.hp,
    x: z.number(),
    y: z.number(),
    seat: anySeat.optional(),
  }),
  /** A power is started by the commander of `seat`, and `name` is then the unit that fires it. */
  z.strictObject({
    do: z.enum(['startAction', 'stopAction']),
    at,
    action: z.string(),
    name: name.optional(),
    seat,
    x: z.number().optional(),
    y: z.number().optional(),
    class: z.string().optional(),
    priority,
    auto: z.boolean().optional(),
  }),
  z.strictObject({ do: z.literal('effect'), at, name, effect: z.string() }),
  z.strictObject({ do: z.literal('promote'), at, name, class: z.string() }),
  z.strictObject({ do: z.enum(['upgrade', 'retreat']), at, name }),
]);

export const scenarioSchema = z.object({
  level: z.int().min(1).default(1),
  seed: z.int().default(1),
  seconds: z.number().min(0).max(MAX_SECONDS),
  waves: z.boolean().default(false),
  steps: z.array(stepSchema).max(MAX_STEPS).default([]),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioStep = Scenario['steps'][number];

/** The seat of a `hero` step. `isTaken` says whether a seat has a hero already. */
export function seatForHero(step: { seat?: number }, isTaken: (seat: number) => boolean): number | undefined {
  const seats = step.seat === undefined ? [...Array(MAX_PLAYERS).keys()] : [step.seat];
  return seats.find((each) => !isTaken(each));
}
