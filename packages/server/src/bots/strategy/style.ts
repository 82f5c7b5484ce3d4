/** Limits on how the standard bot plays, for testing a pack's balance. */
export interface Style {
  /** The only classes that it places. */
  classes?: string[];
  /** The only rarity that it places. */
  rarity?: number;
  /** `first` places nothing while one of its units can still be upgraded. */
  upgrades?: 'mixed' | 'never' | 'first';
  /** False to use neither skills nor powers. */
  abilities?: boolean;
  /** False to leave its hero where it starts. */
  movesHero?: boolean;
  /** False to spend Rage as it comes, and never save it for a team combo. */
  savesRage?: boolean;
  /** False to be blind to its teammates: their heroes, Rage, combos and pings, and whose the other units are. */
  teamwork?: boolean;
}
