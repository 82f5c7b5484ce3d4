/** An order for the player's own hero. */
export type HeroOrder =
  { kind: 'move'; x: number; y: number } | { kind: 'dash'; x?: number; y?: number } | { kind: 'sprint'; on: boolean };

/** How a pending order should be shown until the server answers. Ids are never reused. */
export type Prediction =
  | { id: number; kind: 'hero'; unit: number; order: HeroOrder }
  | { id: number; kind: 'place'; seat: number; class: string; spot: number; rarity: number }
  | { id: number; kind: 'skill' | 'upgrade' | 'retreat'; unit: number }
  | { id: number; kind: 'promote'; unit: number; class: string }
  | { id: number; kind: 'power'; seat: number; action: string; unit?: number; x?: number; y?: number };
