export const MEGABYTE = 1024 * 1024;

/** What a pack may hold. `npm run docs` copies these figures into the pack reference. */
export const LIMITS = {
  fileBytes: 32 * MEGABYTE,
  /** A Tiled project, or its file of object types. */
  projectBytes: 4 * MEGABYTE,
  /** A list of packs shows many at once. */
  listedPictureBytes: MEGABYTE,
  packBytes: 256 * MEGABYTE,
  /** As sent to players, where a map counts once for each level that uses it. */
  levelsBytes: 64 * MEGABYTE,
  /**
   * Cells of a pack's visible tile layers, and of all that one map has. At 4 bytes a cell, this also bounds what is
   * decompressed.
   */
  tiles: 2_000_000,
  /** Brackets in JSON and elements in XML. */
  nesting: 100,
  nestedGroups: 32,
  entriesInFile: 1000,
  levels: 200,
  wavesInLevel: 1000,
  enemiesInWave: 2000,
  waypoints: 10_000,
  spots: 2000,
  routesListed: 1000,
  problemsListed: 1000,
  framesInAnimation: 1000,
  stepsInAction: 32,
  atlasBytes: 4 * MEGABYTE,
  framesInAtlas: 10_000,
  tagsInAtlas: 1000,
  /** In pixels. */
  atlasSide: 16_384,
  /** From strips and atlases, counted in each animation that uses them. */
  framesInPack: 100_000,
} as const;

export function formatCount(amount: number): string {
  return amount.toLocaleString('en');
}
