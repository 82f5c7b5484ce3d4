import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playSeat, prepareAutopilot } from '../bots/autopilot.ts';
import { loadPack } from '../content/load-pack.ts';
import { writePack } from '../content/testing/scratch-pack.ts';
import { party } from '../match/testing/party.ts';
import { checkInvariants } from './testing/invariants.ts';
import { applyMove, moves } from './testing/random-play.ts';
import { WILD_ENTITY_LIMIT, wildPacks } from './testing/wild-packs.ts';

/** For a long run: WILD_PACKS=1000 npx vitest run wild-packs */
const numRuns = Number(process.env.WILD_PACKS ?? 8);
const MINUTE_TICKS = 1200;
const TICKS_PER_MOVE = 4;

test(
  'generated packs that pass check each get a minute of play within the work budget',
  () => {
    const started = new Set();
    const highest = { shareOfTick: 0, shareOfMinute: 0, projectiles: 0, tickMs: 0, nsPerUnit: 0 };
    const note = (name, value) => (highest[name] = Math.max(highest[name], value));
    const playMinute = (files, level, script) => {
      const { pack } = loadPack(writePack(files));
      const limits = { maxEntities: WILD_ENTITY_LIMIT };
      const table = party(['ann'], { pack, level, limits, mode: 'endless', autopilot: playSeat, prepareAutopilot });
      expect(table.outcome('ann', 'addBot')).toBe('ok');
      const { match } = table.start();
      const { world } = match;
      world.events.on('start', ({ action }) => started.add(action));
      // Units come first, or the waves would take all the room.
      const opening = script.slice(0, 8).map((move) => ({ ...move, kind: 'Place' }));
      for (const move of opening) applyMove(world, move);
      const began = performance.now();
      for (let tick = 0; tick < MINUTE_TICKS; tick++) {
        const [spent, time] = [world.budget.spent, performance.now()];
        const move = script[tick / TICKS_PER_MOVE];
        if (move && move.kind !== 'enemy') applyMove(world, move);
        match.tick();
        match.replicate();
        note('tickMs', performance.now() - time);
        note('shareOfTick', (world.budget.spent - spent) / world.budget.most);
        note('projectiles', world.data.lobs.length + world.data.bodies.length);
      }
      // In a light battle, most of the time is not counted work.
      if (world.budget.spent > MINUTE_TICKS * world.budget.perTick * 0.02)
        note('nsPerUnit', (1e6 * (performance.now() - began)) / world.budget.spent);
      note('shareOfMinute', world.budget.spent / (MINUTE_TICKS * world.budget.perTick));
      expect(world.data.tick).toBe(MINUTE_TICKS);
      checkInvariants(world);
    };
    const games = fc.property(wildPacks, fc.constantFrom(1, 2), moves(MINUTE_TICKS / TICKS_PER_MOVE), playMinute);
    fc.assert(games, { seed: 1, numRuns, endOnFailure: true });
    console.log(`The highest of ${numRuns} packs:`, highest);
    // The limit is reached, and holds.
    expect(highest.projectiles).toBe(2000);
    // Or the games were too dull to prove anything.
    const actions = ['Place', 'Upgrade', 'Skill', 'Rally', 'Barrage', 'Bolt', 'Move', 'RangedAttack', 'A0', 'A15'];
    expect([...started]).toEqual(expect.arrayContaining(actions.map((name) => `Action.${name}`)));
  },
  numRuns * 40_000,
);
