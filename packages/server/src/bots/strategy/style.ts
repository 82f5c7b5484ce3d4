import type { Pace, PaceName } from '../pace/paces.ts';

/** Limits on how the standard bot plays, for testing a pack's balance. */
export interface Style {
  /** How like a person it plays. The default is `perfect`. Figures that an object lacks are the `casual` ones. */
  pace?: PaceName | Partial<Pace>;
  /** The only classes that it places. */
  classes?: string[];
  /** The only rarity that it places. */
  rarity?: number;
  /** `first` places nothing while one of its units can still be upgraded. */
  upgrades?: 'mixed' | 'never' | 'first';
  /** False to use neither skills nor powers. */
  abilities?: boolean;
  /** False to use no powers, as a player who only builds. */
  powers?: boolean;
  /** False to leave its hero where it starts. */
  movesHero?: boolean;
  /** False to spend Rage as it comes, and never save it for a team combo. */
  savesRage?: boolean;
  /** True to keep within the level's challenge, as far as what it buys, uses and calls can. */
  challenge?: boolean;
  /** False to be blind to its teammates: their heroes, Rage, combos and pings, and whose the other units are. */
  teamwork?: boolean;
}
