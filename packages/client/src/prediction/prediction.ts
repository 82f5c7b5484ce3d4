/** How a pending order should be shown until the server answers. Ids are never reused. */
export type Prediction =
  | { id: number; kind: 'place'; seat: number; class: string; spot: number; rarity: number }
  | { id: number; kind: 'skill' | 'upgrade' | 'retreat'; unit: number }
  | { id: number; kind: 'promote'; unit: number; class: string }
  | { id: number; kind: 'power'; seat: number; action: string; unit?: number; x?: number; y?: number };
