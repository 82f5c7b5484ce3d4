import { query, type EntityOf } from './ecs/query.ts';

// The queries that several rules share. A system that needs another declares it in its own file.

/** Anything on the field that can be hurt. */
export const Pawns = query('character', 'position');
export type Pawn = EntityOf<typeof Pawns>;

export const Defenders = Pawns.with('defender');
export type Defender = EntityOf<typeof Defenders>;

export const Heroes = Defenders.with('hero', 'attacker');
export type HeroPawn = EntityOf<typeof Heroes>;

export const Enemies = Pawns.with('enemy');
export type Enemy = EntityOf<typeof Enemies>;

export const Attackers = Pawns.with('attacker');
export type AttackingPawn = EntityOf<typeof Attackers>;

export const Walkers = Pawns.with('walker');
export type WalkingPawn = EntityOf<typeof Walkers>;

export const Blockers = Pawns.with('blocker');
export type BlockingPawn = EntityOf<typeof Blockers>;

export const Blockables = Pawns.with('blockable');
export type BlockablePawn = EntityOf<typeof Blockables>;

/** One for each player. */
export const Commanders = query('commander', 'score');
export type Commander = EntityOf<typeof Commanders>;
