export const MEGABYTE = 1024 * 1024;

/** What a pack may hold. The modding page lists the same figures. */
export const LIMITS = {
  fileBytes: 32 * MEGABYTE,
  /** A Tiled project, or its file of object types. */
  projectBytes: 4 * MEGABYTE,
  packBytes: 256 * MEGABYTE,
  /** As sent to players, where a map counts once for each level that uses it. */
  levelsBytes: 64 * MEGABYTE,
  /** Cells of a pack's visible tile layers, and of all that one map has. At 4 bytes a cell, this also bounds what is decompressed. */
  tiles: 2_000_000,
  /** Brackets in JSON and elements in XML. */
  nesting: 100,
  /** These bound the memory that one file takes to read. A file that Tiled wrote reaches `fileBytes` first. */
  values: 8_000_000,
  brackets: 2_500_000,
  elements: 3_000_000,
  keysInObject: 100_000,
  /** In one Tiled file. */
  parts: {
    objects: 750_000,
    properties: 1_200_000,
    points: 2_500_000,
    cells: 8_000_000,
    chunks: 250_000,
    'tile descriptions': 250_000,
    layers: 50_000,
    tilesets: 10_000,
  },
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
} as const;

export function count(amount: number): string {
  return amount.toLocaleString('en');
}
