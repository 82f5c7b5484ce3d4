/** What the player has asked for and the server has yet to answer. Each has an `id` that is never used again. */
export type Prediction =
  | { id: number; kind: 'place'; seat: number; class: string; spot: number; rarity: number }
  | { id: number; kind: 'skill' | 'upgrade' | 'retreat'; unit: number }
  | { id: number; kind: 'power'; seat: number; action: string; unit?: number; x?: number; y?: number };
