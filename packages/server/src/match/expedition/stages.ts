import { levelOf, lookup, type Pack } from '@holdline/shared/content/pack';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { StageResult } from '@holdline/shared/protocol/http';
import { hasExpeditions } from '@holdline/shared/rules/expedition';
import { keepHealthOf, scoreOf } from '../../sim/commands/read.ts';
import type { Score } from '../../sim/components.ts';
import type { StageSettings, World } from '../../sim/world.ts';
import type { MatchContext } from '../context.ts';
import { drawOffers, drawPlan } from './draw.ts';
import { isLastStage, isUnderWay, stageOf, type Run, type Totals } from './run.ts';

// How a run begins, and goes from one stage to the next.

const SEAT_INDEXES = [...Array(MAX_PLAYERS).keys()];

function withDraft(pack: Pack, run: Run): Run {
  return { ...run, offers: drawOffers(pack, run), picks: SEAT_INDEXES.map(() => '') };
}

function newRun(pack: Pack, seed: number, daily: string): Run {
  const plan = drawPlan(pack, seed);
  const { homeHp } = levelOf(pack, plan[0]?.level ?? 1);
  const totals = { ticks: 0, kills: 0, leaks: 0, leaked: {}, scores: [] };
  const boons = SEAT_INDEXES.map(() => []);
  return withDraft(pack, {
    seed,
    daily,
    plan,
    played: [],
    totals,
    homeHp,
    homeHpMax: homeHp,
    boons,
    offers: [],
    picks: [],
  });
}

/** Gives a lobby the run that its settings ask for, or none. Call it when it opens, and when they change. */
export function planLobby({ pack, lobby, env }: MatchContext): void {
  // The pack may have changed to one with no boons, or fewer levels.
  if (lobby.mode === 'expedition' && !hasExpeditions(pack)) Object.assign(lobby, { mode: 'campaign', daily: false });
  if (lobby.mode !== 'expedition') lobby.run = null;
  else if (!isUnderWay(lobby.run)) {
    const daily = lobby.daily ? env.today() : '';
    // The date 2027-01-01 is the seed 20270101.
    const seed = daily ? Number(daily.replaceAll('-', '')) : (lobby.chosenSeed ?? lobby.seed);
    if (lobby.run?.seed !== seed || lobby.run.daily !== daily) lobby.run = newRun(pack, seed, daily);
  }
  lobby.level = lobby.run ? stageOf(lobby.run).level : Math.min(lobby.level, pack.levels.length);
}

/** Ends the draft. A seat that has not picked gets the first of its offer. */
export function beginStage({ pack, lobby }: MatchContext, run: Run): StageSettings {
  const { twist } = stageOf(run);
  const picks = SEAT_INDEXES.map((seat) => run.picks[seat] || run.offers[seat]?.[0]);
  const taken = [twist, ...lobby.seats.map(({ index }) => picks[index])];
  const moreHp = taken.reduce((sum, id = '') => sum + (lookup(pack.boons, id)?.homeHp ?? 0), 0);
  const boons = run.boons.map((held, seat) => held.concat(picks[seat] ?? []));
  Object.assign(run, { boons, offers: [], picks: [] });
  return { homeHp: run.homeHp + moreHp, homeHpMax: run.homeHpMax + moreHp, twist, boons: structuredClone(boons) };
}

function sum<Counts extends Record<keyof Counts, number>>(a: Counts, b: Partial<Counts> = {}): Counts {
  const sums = new Map(Object.entries<number>(a));
  for (const [key, count] of Object.entries(b) as [string, number][]) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries(sums) as Counts;
}

/** This battle's counts, on top of those before it. */
export function totalsOf(world: World, before?: Totals): Totals {
  const { tick, kills, leaks, leaked } = world.data;
  return {
    ticks: tick + (before?.ticks ?? 0),
    kills: kills + (before?.kills ?? 0),
    leaks: leaks + (before?.leaks ?? 0),
    leaked: sum(Object.fromEntries(leaked), before?.leaked),
    scores: SEAT_INDEXES.map((seat) => sum<Score>(scoreOf(world, seat), before?.scores[seat])),
  };
}

/** The stages so far, with this one, which has ended. */
export function stagesOf({ pack, env }: MatchContext, run: Run, world: World): StageResult[] {
  const { level, twist } = stageOf(run);
  const { outcome, tick: ticks } = world.data;
  const { homeHp } = keepHealthOf(world);
  const levelName = levelOf(pack, level).name;
  return [...run.played, { code: env.code, level, levelName, twist, outcome: outcome ?? 'lost', ticks, homeHp }];
}

export function hasNextStage({ lobby: { run }, world }: MatchContext): boolean {
  return run !== null && world?.data.outcome === 'won' && !isLastStage(run);
}

/** The run as its next stage gets it, or null if it ends here. */
export function nextStage(context: MatchContext): Run | null {
  const { pack, lobby, world } = context;
  const { run } = lobby;
  if (!run || !world || !hasNextStage(context)) return null;
  const played = stagesOf(context, run, world);
  return withDraft(pack, { ...run, ...keepHealthOf(world), played, totals: totalsOf(world, run.totals) });
}
